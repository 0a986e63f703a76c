import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';
import { PacketBytes } from './packet-bytes.ts';

/** Takes one JSON value as UTF-8, in one part or several. */
export type SendJson = (...parts: Uint8Array[]) => void;

const CLOSING = Buffer.from(']');

/** Every event and reply is handed to Socket.IO as finished JSON, which its own encoder would send as attachments. */
class JsonEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, id, data } = packet;
    if (type !== PacketType.EVENT && type !== PacketType.ACK) return super.encode(packet);
    const [opening, parts] =
      type === PacketType.EVENT ? [`${type}["${data[0]}",`, data.slice(1)] : [`${type}${id}[`, data];
    return [new PacketBytes([Buffer.from(opening), ...parts, CLOSING])];
  }
}

export const jsonParser = { Encoder: JsonEncoder, Decoder };
