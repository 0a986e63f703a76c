import { fail, ok, type Result } from '../../../rules/result.ts';
import type { ImportProblem, Restored } from '../../shared/text/terms/backup.ts';
import { MAX_BACKUP_BYTES } from '../../shared/text/terms/backup.ts';
import { type OnProgress, readBackup } from './backup-file.ts';
import { restore } from './restore.ts';

/** Checks a file and adds it to the device. After a refusal the device is as it was. */
export async function importFile(file: Blob, onProgress?: OnProgress): Promise<Result<Restored, ImportProblem>> {
  if (file.size > MAX_BACKUP_BYTES) return fail({ code: 'too-large' });
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return fail({ code: 'unreadable' });
  const backup = await readBackup(new Uint8Array(bytes), onProgress);
  if (!backup.ok) return backup;
  const restored = restore(backup.value);
  return restored ? ok(restored) : fail({ code: 'no-room' });
}
