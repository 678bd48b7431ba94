/** The built app with a script that drives it, so that a browser need only open an address. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import sirv from 'sirv';

export async function serveTasks(tasks) {
  const page = readFileSync('dist/app/index.html', 'utf8').replace(
    '</body>',
    '<script type="module" src="in-page.js"></script></body>',
  );
  const added = {
    '/': ['text/html; charset=utf-8', page],
    '/in-page.js': ['text/javascript', readFileSync('tests/browsers/in-page.js')],
    '/tasks': ['application/json', JSON.stringify(tasks)],
  };
  const files = sirv('dist/app');
  const server = createServer(async (request, response) => {
    if (request.url === '/results') {
      server.emit('results', await json(request));
      return response.end();
    }
    if (!added[request.url]) return files(request, response);
    const [type, body] = added[request.url];
    response.writeHead(200, { 'Content-Type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: new URL(`http://127.0.0.1:${server.address().port}/`),
    results: async (signal) => (await once(server, 'results', { signal }))[0],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
