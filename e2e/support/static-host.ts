import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILD = fileURLToPath(new URL('../../dist/web', import.meta.url));
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
export const SUB_PATH = '/family/card%20games/';

/** The same build as a later release: every hashed file has another address, and every other file a new revision. */
function asRelease(text, release) {
  return text.replaceAll('assets/', `assets${release}/`).replaceAll('"revision":"', `"revision":"${release}`);
}

/** What a plain file server would answer. */
export function fileAt(address, release = '') {
  const { pathname } = new URL(address, 'http://host');
  const name = pathname.slice(SUB_PATH.length) || 'index.html';
  const path = join(BUILD, name.replace(`assets${release}/`, 'assets/'));
  const isOfOtherRelease = name.startsWith('assets') && !name.startsWith(`assets${release}/`);
  if (!pathname.startsWith(SUB_PATH) || isOfOtherRelease || !existsSync(path) || !statSync(path).isFile()) {
    return { status: 404, contentType: 'text/plain', body: 'Not found' };
  }
  const contentType = TYPES[extname(path)];
  const body = contentType ? asRelease(readFileSync(path, 'utf8'), release) : readFileSync(path);
  return { status: 200, contentType: contentType ?? 'application/octet-stream', body };
}

/** Serves the build under a sub-path, on a free loopback port. Set `release` to publish an update. */
export async function startStaticHost() {
  const server = createServer((request, response) => {
    const { status, contentType, body } = fileAt(request.url, host.release);
    if (status === 404) host.missed.push(request.url);
    response.writeHead(status, { 'content-type': contentType, 'cache-control': 'no-store' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    release: '',
    missed: [],
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
