import { MAX_WRITE_BYTES, mailboxReadSchema, mailboxSchema, mailboxWriteSchema } from '../../protocol/mailbox.ts';
import { fail, ok } from '../../rules/result.ts';
import type { Services } from '../live/services.ts';
import { keyOf } from '../table/key.ts';
import type { Answered } from './errors.ts';
import type { Post } from './post.ts';

/** How many requests a call counts as against its address's limit. */
const COST = 25;

async function open({ limiter, store }: Services, mailbox: string, address: string): Answered {
  if (await store.mailboxes.has(keyOf(mailbox))) return ok({});
  const excess = await limiter.mailboxes.spend(address);
  if (excess) return fail(excess);
  await store.mailboxes.create(keyOf(mailbox));
  return ok({});
}

/** The routes of paired devices. A mailbox's name is too long to guess, and is all that they ask for. */
export function serveMailboxes(post: Post): void {
  post('/api/mailbox/open', mailboxSchema, COST, (services, { mailbox }, _hostname, address) =>
    open(services, mailbox, address),
  );
  post('/api/mailbox/read', mailboxReadSchema, COST, ({ store }, { mailbox, cursor }) =>
    store.mailboxes.read(keyOf(mailbox), cursor),
  );
  const writing = { url: '/api/mailbox/write', bodyLimit: MAX_WRITE_BYTES };
  post(writing, mailboxWriteSchema, COST, async ({ limiter, store }, { mailbox, cursor, parcels }) => {
    const written = await store.mailboxes.write(keyOf(mailbox), cursor, parcels, limiter.limits);
    return written.ok ? ok({ cursor: written.value }) : written;
  });
  post('/api/mailbox/close', mailboxSchema, COST, async (services, { mailbox }, _hostname, address) => {
    // One that has expired is closed too, or a lost device would make it again.
    const opened = await open(services, mailbox, address);
    if (opened.ok) await services.store.mailboxes.close(keyOf(mailbox));
    return opened;
  });
}
