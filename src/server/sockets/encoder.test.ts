import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { textParser } from './encoder.ts';

test.for([
  { type: PacketType.EVENT, nsp: '/', data: ['table', { name: 'Inés "👵"', turn: null }] },
  { type: PacketType.ACK, nsp: '/', id: 0, data: [{ ok: true }] },
  { type: PacketType.CONNECT, nsp: '/', data: { sid: 'abc' } },
  { type: PacketType.CONNECT_ERROR, nsp: '/other', data: { message: 'Invalid namespace' } },
])("a packet of type $type is written as Socket.IO's own encoder writes it", (packet) => {
  expect(new textParser.Encoder().encode(packet)).toEqual(new Encoder().encode(packet));
});
