import { Decoder, Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { casual } from '../../bots/casual.ts';
import { seededRandom } from '../../random/seeded.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { presetRules } from '../../rules/options.ts';
import { applyMoves } from '../../rules/play.ts';
import { viewOf } from '../../rules/view.ts';
import { textParser } from './encoder.ts';

const rules = presetRules('classic');
const snapshotWith = (view) => ({ code: 'ABCDE', rules, seats: [{ name: 'Inés "👵"' }], view });

function received(encoder, packet) {
  const decoder = new Decoder();
  const packets = [];
  decoder.on('decoded', (decoded) => packets.push(decoded));
  for (const frame of encoder.encode(packet)) decoder.add(frame);
  return packets;
}

function expectAsSocketIo(packet) {
  expect(received(new textParser.Encoder(), packet)).toEqual(received(new Encoder(), packet));
}

test.for([
  { type: PacketType.EVENT, nsp: '/', data: ['table', snapshotWith(null)] },
  { type: PacketType.EVENT, nsp: '/', data: ['closed', { code: 'ABCDE' }] },
  { type: PacketType.ACK, nsp: '/', id: 0, data: [{ ok: false, error: { code: 'stale' } }] },
  {
    type: PacketType.ACK,
    nsp: '/',
    id: 1,
    data: [{ ok: true, value: { table: snapshotWith(null), record: 'kic 1' } }],
  },
  { type: PacketType.CONNECT, nsp: '/', data: { sid: 'abc' } },
  { type: PacketType.CONNECT_ERROR, nsp: '/other', data: { message: 'Invalid namespace' } },
])("packet %# reads as Socket.IO's own does", expectAsSocketIo);

test('so does every snapshot of a deal, also when turns are skipped or an older one is sent again', () => {
  const random = seededRandom(1);
  const views = [];
  for (let deal = firstDeal(rules, 2, shuffledDeck(rules, random)); deal.turn !== null; ) {
    deal = applyMoves(deal, casual(viewOf(deal, deal.turn), { random }));
    views.push(viewOf(deal, 0));
  }
  expect(views.length).toBeGreaterThan(5);
  for (const view of [...views.filter((_, index) => index % 3 === 0), ...views, ...views.toReversed()]) {
    expectAsSocketIo({ type: PacketType.EVENT, nsp: '/', data: ['table', snapshotWith(view)] });
    expectAsSocketIo({
      type: PacketType.ACK,
      nsp: '/',
      id: 7,
      data: [{ ok: true, value: { table: snapshotWith(view) } }],
    });
  }
});
