import { parseCode } from '../../protocol/codes.ts';
import type { Subscribe, Unsubscribe } from '../../protocol/push.ts';
import { fail, ok } from '../../rules/result.ts';
import type { TableService } from '../live/service.ts';
import type { Notifier } from '../push/notifier.ts';
import type { Store } from '../storage/store.ts';
import { keyOf } from '../table/key.ts';
import { withNoticesOn } from '../table/notices.ts';
import { personWith, refuse } from '../table/state.ts';
import type { Answered } from './contract.ts';

// A wrong code and a wrong token get the same answer, so these are no way to guess codes.

export async function subscribe(
  service: TableService,
  notifier: Notifier,
  request: Subscribe,
  hostname: string,
): Answered<object> {
  const { subscription, language, words } = request;
  const refusal = notifier.refusalOf(subscription);
  if (refusal) return fail(refusal);
  const code = parseCode(request.code);
  const key = keyOf(request.token);
  const table = code === null ? null : await service.tables.read(code);
  if (!table || !personWith(table, key)) return refuse('wrong-token');
  const id = { code: table.code, key, endpoint: subscription.endpoint };
  const contact = notifier.contactFor(hostname);
  await service.options.store.subscriptions.save(id, { keys: subscription.keys, language, words, contact }, Date.now());
  const outcome = await service.tables.update(table.code, (stored) => withNoticesOn(stored, key));
  return outcome.ok ? ok({}) : refuse('wrong-token');
}

export async function unsubscribe(store: Store, request: Unsubscribe): Answered<object> {
  const code = parseCode(request.code);
  if (code !== null) await store.subscriptions.remove({ code, key: keyOf(request.token), endpoint: request.endpoint });
  return ok({});
}
