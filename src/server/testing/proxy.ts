import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** `down` refuses connections, `silent` swallows everything, and `deaf` loses only the database's answers. */
type Condition = 'up' | 'down' | 'silent' | 'deaf';

/** A loopback proxy in front of the test database, whose line can be broken. */
export async function unreliable(databaseUrl = ''): Promise<{ url: string; set(condition: Condition): void }> {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let condition: Condition = 'up';

  function forward(from: Socket, to: Socket, passes: () => boolean): void {
    sockets.add(from);
    from.on('data', (bytes) => passes() && to.write(bytes));
    from.on('error', () => {}).on('close', () => to.destroy());
  }

  const server = createServer((client) => {
    if (condition === 'down') return void client.destroy();
    const database = connect(Number(target.port || 5432), target.hostname);
    forward(client, database, () => condition !== 'silent');
    forward(database, client, () => condition === 'up');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function set(next: Condition): void {
    condition = next;
    if (next !== 'down') return;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  onTestFinished(() => {
    set('down');
    server.close();
  });

  const url = new URL(target);
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: url.href, set };
}
