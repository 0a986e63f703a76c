import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../scripts/free-port.ts';
import { randomId } from '../src/random/secure.ts';
import { Client, eventually } from '../src/server/testing/client.ts';
import { serve } from '../src/server/testing/servers.ts';
import { certificateFolder, lacks, runServer } from './testing/programs.ts';

const shipped = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');

// Each runs the file that is shipped, with only its addresses changed.
const PROXIES = {
  nginx(folder: string, port: number, game: string) {
    const site = shipped('nginx.conf')
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replace('127.0.0.1:8080', game)
      .replaceAll('/etc/letsencrypt/live/cards.example.org', folder);
    const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path .;`).join(' ');
    writeFileSync(
      join(folder, 'nginx.conf'),
      `daemon off; pid pid; events {} http { access_log off; ${paths}\n${site}}`,
    );
    return runServer(['nginx', '-p', folder, '-e', 'stderr', '-c', 'nginx.conf'], folder, port);
  },
  caddy(folder: string, port: number, game: string) {
    // For localhost it makes a certificate itself, and asks no authority.
    const options = '{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n';
    writeFileSync(join(folder, 'Caddyfile'), options + shipped('Caddyfile'));
    return runServer(['caddy', 'run'], folder, port, { DOMAIN: `localhost:${port}`, GAME: game });
  },
};

for (const [name, start] of Object.entries(PROXIES)) {
  // Only Linux answers on all of 127/8, which here stands for different homes.
  const skip = lacks(name, 'openssl') || process.platform !== 'linux';

  test(`behind ${name} a page plays over HTTPS, and each home has its own limits`, { skip }, async () => {
    const limits = { tablesPerAddress: { points: 1, duration: 600 } };
    const game = await serve({ trustProxy: ['127.0.0.1'], limits });
    const port = await freePort();
    await start(certificateFolder(), port, new URL(game.url).host);
    const origin = `https://localhost:${port}`;

    const ask = () => once(get(`${origin}/api/info`, { rejectUnauthorized: false, family: 4 }), 'response');
    const [info] = await eventually(() => ask().catch(() => null));
    expect(info.resume().headers).toHaveProperty('strict-transport-security');

    const from = (localAddress: string, options = {}) =>
      new Client(origin, { rejectUnauthorized: false, family: 4, localAddress, extraHeaders: { origin }, ...options });
    const ann = await from('127.0.0.2').create();
    const bo = await from('127.0.0.3', { transports: ['polling'] }).sit(ann.table.code, 'Bo');
    await ann.must({ type: 'start' });
    await ann.must(ann.nextMove('end'));
    await bo.until(({ view }) => view?.turn === 1);

    const create = () => ({ type: 'create', token: randomId(), name: 'Cy', rules: 'classic', seats: [null] });
    const forger = from('127.0.0.2', { extraHeaders: { origin, 'x-forwarded-for': '203.0.113.9' } });
    expect(await forger.outcome(create())).toBe('too-many-tables');
    expect(await from('127.0.0.4').outcome(create())).toBe('ok');
  });
}
