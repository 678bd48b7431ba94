import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import sirv from 'sirv';
import { openDataFolder } from '../../src/cli/data-folder.ts';
import { siteOf } from '../../src/cli/site.ts';
import { scratch } from './command.ts';

/** Serves a build from a subdirectory, on a port of its own. */
export function serveSite(folder = 'dist/app') {
  const files = sirv(folder, { dev: true });
  return listen('/some/where/', (request, response) => {
    if (!request.url.startsWith('/some/where/')) return response.writeHead(404).end();
    request.url = request.url.slice('/some/where'.length);
    files(request, response);
  });
}

/** Answers as `frontier serve` does, with an inbox that no other test shares. */
export const serveAsCommand = async (data) =>
  listen(
    '/',
    siteOf('dist/app', undefined, data && (await openDataFolder(data, { creates: true }))),
  );

async function listen(path, listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://localhost:${server.address().port}${path}`,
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

/** Turns a copy into a later build, which shares no script's address with the first. */
export function upgradeSite(folder) {
  const inside = (path) => join(folder, path);
  renameSync(inside('assets'), inside('next'));
  mkdirSync(inside('assets'));
  renameSync(inside('next'), inside('assets/next'));
  for (const path of ['index.html', 'sw.js'].map(inside)) {
    const text = readFileSync(path, 'utf8').replaceAll('assets/', 'assets/next/');
    writeFileSync(path, text.replaceAll('"revision":"', '"revision":"next-'));
  }
}
