import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { textParser } from './encoder.ts';

const value = { seats: [{ name: 'Inés "👵"' }] };
const json = JSON.stringify(value);

test.for([
  [{ type: PacketType.EVENT, nsp: '/', data: ['table', value] }, ['table', json]],
  [{ type: PacketType.ACK, nsp: '/', id: 0, data: [value] }, [json]],
  [{ type: PacketType.CONNECT, nsp: '/', data: { sid: 'abc' } }],
  [{ type: PacketType.CONNECT_ERROR, nsp: '/other', data: { message: 'Invalid namespace' } }],
])("packet %# is written as Socket.IO's own encoder writes it", ([packet, data = packet.data]) => {
  expect(new textParser.Encoder().encode({ ...packet, data })).toEqual(new Encoder().encode(packet));
});
