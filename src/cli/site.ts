import type { RequestListener } from 'node:http';
import type { Readable } from 'node:stream';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY } from '../content-security-policy.ts';
import { answer, createInbox } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { answerData, DATA_ROUTE } from './data-routes.ts';

/** Any site can point a name of its own at 127.0.0.1. Any port will do, as a tunnel changes it. */
const OWN_HOST = /^(?:(?:[\w-]+\.)*localhost\.?|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

const METHODS = ['GET', 'HEAD'];

/** sirv misreads every other form, and a server is free to ignore a range. */
function isPlainRange(range = ''): boolean {
  const [, first, last] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(range) ?? [];
  return last === '' || +last >= Math.max(1, +first);
}

/** Answers requests for the built app in `folder`. One that fails ends only its own connection. */
export function siteOf(folder: string, inbox = createInbox(), data?: DataFolder): RequestListener {
  const files = sirv(folder, {
    // Read from disk at each request, so that a rebuild shows without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // The page carries this policy too, but only a header reaches its workers.
      response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
      // An asset's name changes with its contents.
      if (path.startsWith('/assets/'))
        response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });
  return (request, response) => {
    if (!OWN_HOST.test(request.headers.host ?? '')) {
      return answer(response, 403, 'Frontier answers only as localhost.');
    }
    if (request.method === 'POST' && request.url === '/')
      return void inbox.receive(request, response).catch(() => response.destroy());
    if (request.method === 'GET' && request.url === '/companion')
      return inbox.handOver(request, response);
    if (data && request.url?.startsWith(DATA_ROUTE))
      return void answerData(data, request, response).catch(() => response.destroy());
    // This is how the app learns that there is a folder. No other site can read the answer.
    if (data && request.method === 'HEAD')
      response.setHeader('Frontier-Data', encodeURIComponent(data.root));
    if (!METHODS.includes(request.method!)) {
      response.setHeader('Allow', METHODS.join(', '));
      return answer(response, 405, `Frontier answers only ${METHODS.join(' and ')}.`);
    }
    if (!isPlainRange(request.headers.range)) delete request.headers.range;
    // A rebuild can remove a file while it is being found or read.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.once('close', () => file.destroy());
    });
    try {
      files(request, response);
    } catch {
      response.destroy();
    }
  };
}
