import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { jsonBytes } from '../json.ts';
import { jsonParser } from './encoder.ts';

const value = { seats: [{ name: 'Inés "👵"' }] };
const json = jsonBytes(value);

test.for([
  [{ type: PacketType.EVENT, nsp: '/', data: ['table', value] }, ['table', json]],
  [{ type: PacketType.ACK, nsp: '/', id: 0, data: [value] }, [json.subarray(0, 22), json.subarray(22)]],
  [{ type: PacketType.CONNECT, nsp: '/', data: { sid: 'abc' } }],
  [{ type: PacketType.CONNECT_ERROR, nsp: '/other', data: { message: 'Invalid namespace' } }],
])("packet %# is written as Socket.IO's own encoder writes it", ([packet, data = packet.data]) => {
  expect(new jsonParser.Encoder().encode({ ...packet, data }).map(String)).toEqual(new Encoder().encode(packet));
});
