/** Lets the app's own page, and nothing else in a browser, list, read and write the `--data` folder. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { messageOf, Refusal } from '../../judge/base/fault.ts';
import { MB } from '../../judge/base/limits.ts';
import { showBytes } from '../../judge/base/text.ts';
import { FolderError } from '../storage/folder/folder.ts';
import { answer } from './companion.ts';
import type { DataFolder } from './data-folder.ts';

export const DATA_ROUTE = '/data/';

/** More than the longest text that a browser can make. */
const WRITE_LIMIT = 1024 * MB;

/** Another site cannot add a header without asking first, and is never told yes. A browser also says who asks. */
function isFromApp({ headers }: IncomingMessage): boolean {
  const { origin = `http://${headers.host}`, 'sec-fetch-site': site = 'same-origin' } = headers;
  return !!headers['x-frontier'] && site === 'same-origin' && origin === `http://${headers.host}`;
}

function send(
  response: ServerResponse,
  status: number,
  type: string,
  body: string | Uint8Array,
): void {
  response
    .writeHead(status, {
      'Content-Type': type,
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
    })
    .end(body);
}

const sendJson = (response: ServerResponse, status: number, value: unknown): void =>
  send(response, status, 'application/json', JSON.stringify(value));

async function serve(
  folder: DataFolder,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const path = decodeURIComponent(request.url!.slice(DATA_ROUTE.length));
  if (request.method === 'PUT') {
    if (!(Number(request.headers['content-length']) <= WRITE_LIMIT))
      return answer(
        response.setHeader('Connection', 'close'),
        413,
        `Give a length, of at most ${showBytes(WRITE_LIMIT)}.`,
      );
    return sendJson(
      response,
      200,
      await folder.write(path, request.iterator({ destroyOnReturn: false })),
    );
  }
  if (request.method !== 'GET')
    return answer(
      response.setHeader('Allow', 'GET, PUT'),
      405,
      'The folder answers only GET and PUT.',
    );
  if (path === '') return sendJson(response, 200, await folder.list());
  const file = await folder.read(path);
  if (file)
    send(response, 200, 'application/octet-stream', new Uint8Array(await file.arrayBuffer()));
  else answer(response, 404, 'There is no such file.');
}

export async function answerData(
  folder: DataFolder,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (!isFromApp(request))
    return answer(response, 403, 'Only the app’s own page may use its folder.');
  try {
    await serve(folder, request, response);
  } catch (error) {
    // The rest of a body that could not be stored is let through, or the page would never hear why.
    request.resume();
    if (error instanceof FolderError)
      sendJson(response, 507, { fault: error.fault, message: error.message });
    else
      answer(
        response,
        error instanceof Refusal || error instanceof URIError ? 400 : 500,
        messageOf(error),
      );
  }
}
