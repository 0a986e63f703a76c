import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

/** The claims of a VAPID header and the key that signed them. Throws if that key did not. */
function readVapid(header: string) {
  const [, head, claims, signature, key] = /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(header);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const signer = {
    key: createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } }),
    dsaEncoding: 'ieee-p1363',
  };
  if (!verify('sha256', Buffer.from(`${head}.${claims}`), signer, Buffer.from(signature, 'base64url'))) {
    throw new Error('The VAPID signature is wrong');
  }
  return { key, ...JSON.parse(Buffer.from(claims, 'base64url').toString()) };
}

/** A push service on loopback, and the one browser behind it. It checks and decrypts what it is sent. */
export async function startPushService() {
  const browser = createECDH('prime256v1');
  const keys = { p256dh: browser.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  const received = [];
  /** How the next requests are answered: `{ status, headers }`, or `'hold'` to leave that to the test. Then 201. */
  const answers = [];
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const text = ece.decrypt(body, { version: 'aes128gcm', privateKey: browser, authSecret: keys.auth }).toString();
    const { headers, url: path } = request;
    const vapid = readVapid(headers.authorization);
    received.push({ path, notice: JSON.parse(text), bytes: body.length, headers, vapid, at: Date.now(), response });
    server.emit('received');
    const answer = answers.shift() ?? { status: 201 };
    if (answer !== 'hold') response.writeHead(answer.status, answer.headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    received,
    answers,
    subscription: (path = 'phone') => ({ endpoint: `${origin}/${path}`, keys }),
    isPushService: (endpoint: string) => endpoint.startsWith(`${origin}/`),
    /** The request with this number, from 1, once it has come. */
    async request(number: number) {
      while (received.length < number) await once(server, 'received');
      return received[number - 1];
    },
    close: () => server.close().closeAllConnections(),
  };
}

export const WORDS = {
  title: 'With {names}',
  yourTurn: 'Your turn.',
  youWonDeal: 'You won the deal.',
  youWonMatch: 'You won the match.',
  wonDeal: '{names} won the deal.',
  wonMatch: '{names} won the match.',
  sharedDeal: '{names} share the deal.',
  sharedMatch: '{names} share the match.',
};
