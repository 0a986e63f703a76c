import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, bytesToUtf8, hexToBytes, managedNonce, utf8ToBytes } from '@noble/ciphers/utils.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate';
import type { Cursor, MailboxPage, Parcel } from '../../../protocol/mailbox.ts';
import { ask } from '../online/api.ts';

const REFUSALS = ['stale', 'no-such-mailbox', 'mailbox-closed', 'mailbox-full', 'too-many-mailboxes'] as const;

export type SyncProblem = (typeof REFUSALS)[number] | 'unreachable' | 'newer' | 'storage';

/** Ends a round of syncing. What was not sent or taken in waits for the next. */
export class SyncError extends Error {
  readonly problem: SyncProblem;

  constructor(problem: SyncProblem) {
    super(problem);
    this.problem = problem;
  }
}

/** A person's mailbox on the server. Its name, its slots and its key all follow from the secret, which is never sent. */
export class Mailbox {
  readonly name: string;
  readonly #secret: Uint8Array;
  readonly #key: Uint8Array;

  constructor(secret: string) {
    this.#secret = hexToBytes(secret);
    this.#key = this.#derive('key');
    this.name = this.#token('name');
  }

  /** The parcel that takes the place of any other with this label. */
  seal(label: string, content: unknown): Parcel {
    const slot = this.#token(`slot ${label}`);
    const packed = deflateSync(utf8ToBytes(JSON.stringify(content)));
    return { slot, data: base64urlnopad.encode(this.#cipher().encrypt(packed)) };
  }

  /** Null if it was not sealed with this secret, or has been changed since. */
  unseal({ data }: Parcel): unknown {
    try {
      return JSON.parse(bytesToUtf8(inflateSync(this.#cipher().decrypt(base64urlnopad.decode(data)))));
    } catch {
      return null;
    }
  }

  open(): Promise<unknown> {
    return this.#ask('open');
  }

  close(): Promise<unknown> {
    return this.#ask('close');
  }

  read(cursor: Cursor | null): Promise<MailboxPage> {
    return this.#ask('read', { cursor });
  }

  write(cursor: Cursor, parcels: readonly Parcel[]): Promise<{ cursor: Cursor }> {
    return this.#ask('write', { cursor, parcels });
  }

  async #ask<Answer>(action: string, fields: object = {}): Promise<Answer> {
    const answer = await ask<Answer>(`api/mailbox/${action}`, { mailbox: this.name, ...fields });
    if (answer.ok) return answer.value;
    throw new SyncError(REFUSALS.find((code) => code === answer.error) ?? 'unreachable');
  }

  #derive(purpose: string): Uint8Array {
    return hmac(sha256, this.#secret, utf8ToBytes(purpose));
  }

  #token(purpose: string): string {
    return bytesToHex(this.#derive(purpose).subarray(0, 16));
  }

  #cipher(): { encrypt(bytes: Uint8Array): Uint8Array; decrypt(bytes: Uint8Array): Uint8Array } {
    return managedNonce(xchacha20poly1305)(this.#key);
  }
}
