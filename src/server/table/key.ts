import { createHash } from 'node:crypto';

/** The key of a client without a token, which no seat has. */
export const NO_KEY = '';

/** What is stored in place of a token, so that a copy of the database opens no seat. */
export function keyOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
