import { connect, type Socket } from 'node:net';

const FINAL_TEXT = 0x81;
const MASKED = 0x80;
/** In place of a length, it says that the next two bytes hold one. */
const LONG = 126;
const NOTHING = Buffer.alloc(0);
const readBuffer = Buffer.alloc(65_536);

/**
 * Just enough of a WebSocket client for whole text frames below 64 kB. With the `ws` package every read allocates, and
 * the generator's own garbage collections then show up in the delays that it measures.
 */
export class BareWebSocket {
  /** The bytes are good only until it returns. */
  onMessage = (_bytes: Buffer): void => {};
  readonly #socket: Socket;
  #isUpgraded = false;
  #unread = NOTHING;

  constructor(url: URL, forwardedFor: string) {
    const onread = { buffer: readBuffer, callback: (length: number) => this.#read(readBuffer.subarray(0, length)) };
    this.#socket = connect({ host: url.hostname, port: Number(url.port), noDelay: true, onread });
    this.#socket.on('close', () => {
      throw new Error('The server dropped a connection');
    });
    const request = [
      `GET ${url.pathname}${url.search} HTTP/1.1`,
      `Host: ${url.host}`,
      `X-Forwarded-For: ${forwardedFor}`,
      'Connection: Upgrade',
      'Upgrade: websocket',
      'Sec-WebSocket-Version: 13',
      `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
    ];
    this.#socket.write(`${request.join('\r\n')}\r\n\r\n`);
  }

  /** Takes ASCII only. A mask of zeros leaves the text as it is. */
  send(text: string): void {
    const { length } = text;
    const size = length < LONG ? [MASKED | length] : [MASKED | LONG, length >> 8, length & 255];
    this.#socket.write(String.fromCharCode(FINAL_TEXT, ...size, 0, 0, 0, 0) + text, 'latin1');
  }

  close(): void {
    this.#socket.removeAllListeners('close').destroy();
  }

  #read(chunk: Buffer): true {
    let bytes = this.#unread.length > 0 ? Buffer.concat([this.#unread, chunk]) : chunk;
    while (bytes.length > 0) {
      const used = this.#isUpgraded ? this.#takeFrame(bytes) : this.#takeUpgrade(bytes);
      if (used === 0) break;
      bytes = bytes.subarray(used);
    }
    this.#unread = bytes.length > 0 ? Buffer.from(bytes) : NOTHING;
    return true;
  }

  #takeUpgrade(bytes: Buffer): number {
    const end = bytes.indexOf('\r\n\r\n');
    if (end < 0) return 0;
    if (!String(bytes).startsWith('HTTP/1.1 101')) throw new Error(`The server answered ${bytes}`);
    this.#isUpgraded = true;
    return end + 4;
  }

  #takeFrame(bytes: Buffer): number {
    const start = bytes[1] === LONG ? 4 : 2;
    if (bytes.length < start) return 0;
    if (bytes[0] !== FINAL_TEXT || bytes[1] > LONG) throw new Error('The server sent a frame that is not short text');
    const end = start + (bytes[1] === LONG ? bytes.readUInt16BE(2) : bytes[1]);
    if (bytes.length < end) return 0;
    this.onMessage(bytes.subarray(start, end));
    return end;
  }
}
