import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import sirv from 'sirv';
import { scratch } from './command.ts';

/** Serves a build from a subdirectory, on a port of its own. */
export async function serveSite(folder = 'dist/app') {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/some/where/')) return response.writeHead(404).end();
    request.url = request.url.slice('/some/where'.length);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://localhost:${server.address().port}/some/where/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** A copy of the build in which `change` has rewritten the files whose names match. */
export function copySite(name, pattern, change) {
  const folder = join(scratch, name);
  cpSync('dist/app', folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true })) {
    const path = join(folder, file);
    if (pattern?.test(basename(path))) writeFileSync(path, change(readFileSync(path, 'utf8')));
  }
  return folder;
}
