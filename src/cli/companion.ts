/** Holds what Competitive Companion posts until the app comes for it. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { MB } from '../../judge/base/limits.ts';
import { showBytes } from '../../judge/base/text.ts';

export const COMPANION_PORT = 27_121;

const POST_LIMIT = 16 * MB;
const WAITING_LIMIT = 64 * MB;

/** A browser names the page that posts. It is an extension, or there is no browser at all. */
const isFromPage = ({ headers: { origin } }: IncomingMessage): boolean =>
  origin !== undefined && !/^(chrome|moz|safari-web)-extension:\/\//.test(origin);

export function answer(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}

export function createInbox(onPost?: (name: string) => void) {
  let waiting: string[] = [];
  return {
    async receive(request: IncomingMessage, response: ServerResponse): Promise<void> {
      if (isFromPage(request))
        return answer(response, 403, 'Frontier takes no posts from web pages.');
      if (!/^application\/json\b/i.test(request.headers['content-type'] ?? ''))
        return answer(response, 415, 'Post application/json.');
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of request.iterator({ destroyOnReturn: false })) {
        if ((size += chunk.length) > POST_LIMIT) {
          return answer(
            response.setHeader('Connection', 'close'),
            413,
            `A post may have at most ${showBytes(POST_LIMIT)}.`,
          );
        }
        chunks.push(chunk);
      }
      if (waiting.reduce((total, text) => total + text.length, size) > WAITING_LIMIT)
        return answer(response, 507, 'Too much is waiting. Open the app to take it.');
      const text = new TextDecoder().decode(Buffer.concat(chunks));
      const name = nameIn(text);
      if (name === undefined)
        return answer(response, 400, 'That is not a problem from Competitive Companion.');
      waiting.push(text);
      onPost?.(name);
      answer(response, 200, 'Received.');
    },

    /** Another site could not read the answer, but without this header it could empty the inbox. */
    handOver(request: IncomingMessage, response: ServerResponse): void {
      if (!request.headers['x-frontier'])
        return answer(response, 403, 'Only the app asks for this.');
      response
        .writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
        .end(`[${waiting.join()}]`);
      waiting = [];
    },
  };
}

function nameIn(text: string): string | undefined {
  try {
    const { name, tests } = JSON.parse(text);
    return typeof name === 'string' && Array.isArray(tests) ? name : undefined;
  } catch {
    return undefined;
  }
}
