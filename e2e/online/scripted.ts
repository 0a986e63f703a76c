import { io } from 'socket.io-client';
import { randomId } from '../../src/random/secure.ts';

/** Players without a browser, for tests in which only one screen matters. The first name is the host. */
export async function scriptedTable(url, [host, ...guests], setup = {}) {
  const connect = (name) => {
    const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false });
    async function send(request) {
      const reply = await socket.emitWithAck('request', request);
      if (!reply.ok) throw new Error(reply.error.message);
      return reply.value.table;
    }
    const table = () => send({ type: 'attention', looking: true });
    const move = async (move) => send({ type: 'move', version: (await table()).version, id: randomId(), move });
    return { name, token: randomId(), send, table, move, close: () => socket.close() };
  };
  const players = [host, ...guests].map(connect);
  const create = {
    type: 'create',
    token: players[0].token,
    name: host,
    rules: 'classic',
    seats: guests.map(() => null),
  };
  const { code } = await players[0].send({ ...create, ...setup });
  for (const { send, name, token } of players.slice(1)) {
    await send({ type: 'open', code });
    await send({ type: 'sit', token, name });
  }
  return { code, players };
}
