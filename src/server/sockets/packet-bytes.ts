/** By RFC 6455, a whole text frame whose length is in the next two bytes; then Engine.IO's mark of a message. */
const FRAME_START = Buffer.from([0x81, 126, 0, 0, '4'.charCodeAt(0)]);
const HEADER_BYTES = 4;
const LENGTH_OFFSET = 2;
/** The lengths that such a header may carry. Nearly every snapshot is among them. */
const LENGTHS = { least: 126, most: 65_535 };

/** A Socket.IO packet as UTF-8. Where it is not given to a WebSocket as a frame, Engine.IO makes text of it. */
export class PacketBytes {
  readonly #parts: readonly Uint8Array[];

  constructor(parts: readonly Uint8Array[]) {
    this.#parts = parts;
  }

  toString(): string {
    return Buffer.concat(this.#parts).toString();
  }

  /** Undefined if it is too short or too long for one. */
  toFrame(): [Buffer] | undefined {
    const frame = Buffer.concat([FRAME_START, ...this.#parts]);
    const length = frame.length - HEADER_BYTES;
    if (length < LENGTHS.least || length > LENGTHS.most) return undefined;
    frame.writeUInt16BE(length, LENGTH_OFFSET);
    return [frame];
  }
}

export interface QueuedPacket {
  readonly data?: unknown;
  /** How Socket.IO's own broadcasts hand over a finished frame. It is not documented, so a test watches it. */
  readonly options: { wsPreEncodedFrame?: [Buffer] };
}

/** Spares the packets that are about to go to a WebSocket the way through text. */
export function attachFrames(packets: readonly QueuedPacket[]): void {
  for (const { data, options } of packets) if (data instanceof PacketBytes) options.wsPreEncodedFrame = data.toFrame();
}
