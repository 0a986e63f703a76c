import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../testing/databases.ts';
import { serve } from '../testing/servers.ts';
import { addressesOf, invitationFor, networkAddresses, reachOf } from './reach.ts';

function builtApp() {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'assets'));
  writeFileSync(join(folder, 'index.html'), '<title>Kings</title>');
  writeFileSync(join(folder, 'embed.html'), '<title>Embedded</title>');
  writeFileSync(join(folder, 'assets', 'app-1a2b.js'), 'plain');
  writeFileSync(join(folder, 'assets', 'app-1a2b.js.gz'), gzipSync('packed'));
  return folder;
}

test('the app is served with a strict policy that suits plain HTTP', async () => {
  const { url } = await serve({ webApp: builtApp() });
  const page = await fetch(url);
  expect(await page.text()).toBe('<title>Kings</title>');
  expect(page.headers.get('content-security-policy')).toMatch(
    /^default-src 'none';script-src 'self' 'wasm-unsafe-eval';/,
  );
  expect(page.headers.get('content-security-policy')).not.toMatch(/'unsafe|upgrade-insecure/);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'cache-control': 'no-cache',
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
  });
  expect(page.headers.has('strict-transport-security')).toBe(false);

  const script = await fetch(`${url}assets/app-1a2b.js`);
  expect([await script.text(), script.headers.get('cache-control')]).toEqual([
    'packed',
    expect.stringMatching(/immutable/),
  ]);
  expect((await fetch(`${url}assets/gone.js`)).status).toBe(404);
});

test.for([
  ['embed.html', true],
  ['embed.html?rules=pagat&lang=es', true],
  ['', false],
  ['index.html?/embed.html', false],
  ['embed.html/', false],
  ['api/info', false],
] as const)('another site may frame /%s: %s', async ([path, allowed]) => {
  const { headers } = await fetch((await serve({ webApp: builtApp() })).url + path);
  expect(headers.get('x-frame-options')).toBe(allowed ? null : 'DENY');
  expect(headers.get('content-security-policy')?.match(/frame-ancestors.*/)?.[0]).toBe(
    allowed ? undefined : "frame-ancestors 'none'",
  );
  expect(headers.get('content-security-policy')).toContain("default-src 'none'");
});

test('a failure has the documented shape, whichever layer finds it', async () => {
  const { url } = await serve({ webApp: builtApp() });
  async function failure(path, headers = {}) {
    const [response] = await once(get(url, { path, headers }), 'response');
    const { error, ...rest } = await json(response);
    expect([typeof error.message, rest]).toEqual(['string', {}]);
    return `${response.statusCode} ${error.code}`;
  }
  expect(await failure('/%')).toBe('400 bad-request');
  expect(await failure('/api/%E0%A4%A')).toBe('400 bad-request');
  expect(await failure('/%00')).toBe('400 bad-request');
  expect(await failure('/api/nothing')).toBe('404 bad-request');
  expect(await failure('/', { range: 'bytes=900-999' })).toBe('416 bad-request');
  expect(await failure('/', { 'content-length': 'many' })).toBe('400 bad-request');
  expect(await failure('/', { cookie: 'x'.repeat(20_000) })).toBe('431 too-large');
});

test('behind an HTTPS proxy it asks browsers to keep to HTTPS, and invites to the public address', async () => {
  const publicUrl = 'https://cards.example.org/';
  const { url } = await serve({ trustProxy: ['loopback'], publicUrl });
  const info = await fetch(`${url}api/info`, { headers: { 'x-forwarded-proto': 'https' } });
  expect(info.headers.has('strict-transport-security')).toBe(true);
  expect(await info.json()).toMatchObject({ name: 'kings-corner', reach: 'public', inviteBase: publicUrl });
});

test('a server without the built app says what to do', async () => {
  const { url } = await serve({ webApp: temporaryFolder() });
  expect(await (await fetch(url)).text()).toContain('npm run build');
});

test.for([
  ['{"tables":', 400, 'bad-request'],
  ['{"tables":[{"code":1}]}', 400, 'bad-request'],
  [JSON.stringify({ tables: [], padding: 'x'.repeat(9000) }), 413, 'too-large'],
] as const)('a bad lookup is refused (case %#)', async ([body, status, code]) => {
  const { url } = await serve();
  const response = await fetch(`${url}api/tables`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  expect([response.status, await response.json()]).toMatchObject([status, { error: { code } }]);
});

test.for([
  ['computer', ['localhost', 'game.localhost', '127.0.0.1', '[::1]', '0.0.0.0']],
  ['network', ['192.168.1.5', '10.1.2.3', '172.31.0.1', '[fd00::5]', 'laptop', 'Laptop.local', 'kings.test']],
  ['public', ['cards.example.org', '203.0.113.9', '172.32.0.1', '[2001:db8::1]']],
] as const)('these hosts reach as far as: %s', ([reach, hosts]) => {
  expect(hosts.map(reachOf)).toEqual(hosts.map(() => reach));
});

test('an invitation uses the address that reaches furthest', () => {
  const lan = addressesOf('192.168.1.5', 8080);
  expect(invitationFor('localhost', addressesOf('127.0.0.1', 8080))).toEqual({ reach: 'computer', inviteBase: null });
  expect(invitationFor('localhost', lan)).toEqual({ reach: 'network', inviteBase: 'http://192.168.1.5:8080/' });
  expect(invitationFor('laptop.local', lan)).toEqual({ reach: 'network', inviteBase: null });
});

test("the Wi-Fi's address comes before a container's", () => {
  const card = (address: string, internal = false) => [{ address, internal, family: 'IPv4' } as never];
  const interfaces = { lo: card('127.0.0.1', true), docker0: card('172.17.0.1'), wlan0: card('10.0.0.8') };
  expect(networkAddresses(interfaces)).toEqual(['10.0.0.8', '172.17.0.1']);
});
