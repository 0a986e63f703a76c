import { expect, onTestFinished, test, vi } from 'vitest';
import { Sender } from 'ws';
import { startedPair } from '../testing/client.ts';
import { serve } from '../testing/servers.ts';
import { PacketBytes } from './packet-bytes.ts';

/** With Engine.IO's mark before it, this text is so many bytes. */
const textOf = (length) => `👵${'x'.repeat(length - 5)}`;
const frameOf = (text) => new PacketBytes([Buffer.from(text)]).toFrame();

test.for([126, 3000, 65_535])('a frame of %i bytes is the one that ws would make', (length) => {
  const text = textOf(length);
  const expected = Buffer.concat(Sender.frame(Buffer.from(`4${text}`), { fin: true, opcode: 1 }));
  expect(frameOf(text)[0].equals(expected)).toBe(true);
});

test.for([125, 65_536])('one of %i bytes is left to ws', (length) => expect(frameOf(textOf(length))).toBeUndefined());

test('Engine.IO sends the finished frames, so a snapshot never becomes text', async () => {
  const { url } = await serve();
  const toText = vi.spyOn(PacketBytes.prototype, 'toString');
  onTestFinished(() => toText.mockRestore());
  const { ann } = await startedPair(url);
  expect(await ann.outcome(ann.nextMove('end'))).toBe('ok');
  expect(toText).not.toHaveBeenCalled();
});
