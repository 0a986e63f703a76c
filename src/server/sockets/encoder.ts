import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';

/** Every event and reply is handed to Socket.IO as JSON text, which its own encoder would send as a string. */
class TextEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, id, data } = packet;
    if (type === PacketType.EVENT) return [`${type}["${data[0]}",${data[1]}]`];
    if (type === PacketType.ACK) return [`${type}${id}[${data[0]}]`];
    return super.encode(packet);
  }
}

export const textParser = { Encoder: TextEncoder, Decoder };
