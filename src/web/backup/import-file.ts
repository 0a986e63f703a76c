import { fail, ok, type Result } from '../../rules/result.ts';
import { type BackupProblem, type OnProgress, readBackup } from './backup-file.ts';
import { type Restored, restore } from './restore.ts';

/** More than a full storage, even saved again as UTF-16. */
export const MAX_BACKUP_BYTES = 25_000_000;

export type ImportProblem = BackupProblem | { readonly code: 'too-large' | 'unreadable' | 'no-room' };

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
