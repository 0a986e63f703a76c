import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';

/** Writes the same frames as Socket.IO does, without first searching every snapshot for binary data, which none holds. */
class TextEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, nsp, id = '', data } = packet;
    const isMessage = nsp === '/' && (type === PacketType.EVENT || type === PacketType.ACK);
    return isMessage ? [`${type}${id}${JSON.stringify(data)}`] : super.encode(packet);
  }
}

export const textParser = { Encoder: TextEncoder, Decoder };
