import { JudgeFault, Refusal } from '../../../judge/base/fault.ts';
import { OWN_ID } from '../../../judge/problem/listing.ts';
import { ownVersionOf } from '../state/library.svelte.ts';
import type { Context } from './context.ts';
import type { Reply, Request } from './messages.ts';
import type { Tasks } from './tasks.ts';

type ArgsOf<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [unknown, ...infer Args] ? Args : never;

type UpdateOf<Name extends keyof Tasks> =
  Parameters<Tasks[Name]>[0] extends Context<infer Update> ? Update : never;

export type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

interface Options<Name extends keyof Tasks> {
  problemId: string;
  stressPrograms?: Request['stressPrograms'];
  signal?: AbortSignal;
  onUpdate?: (update: UpdateOf<Name>) => void;
}

/** Starts a judge in a worker of its own. */
export function connect() {
  const worker = new Worker(new URL('./judge.worker.ts', import.meta.url), { type: 'module' });
  const crash = new AbortController();
  worker.onerror = (event) => {
    crash.abort(new JudgeFault(`The judge stopped: ${event.message ?? 'it did not load'}.`));
    connection.close();
  };

  const connection = {
    closed: false,

    /** An abort rejects at once, and no update follows it. */
    async ask<Name extends keyof Tasks>(
      name: Name,
      { problemId, stressPrograms, signal, onUpdate }: Options<Name>,
      ...args: ArgsOf<Name>
    ): Promise<ResultOf<Name>> {
      const own = OWN_ID.test(problemId) ? await ownVersionOf(problemId) : undefined;
      if (OWN_ID.test(problemId) && !own)
        throw new Refusal('This problem is not in this browser. It may have been deleted.');
      signal?.throwIfAborted();
      const { port1: port, port2: workersPort } = new MessageChannel();
      const settled = new AbortController();
      try {
        return await new Promise<ResultOf<Name>>((resolve, reject) => {
          for (const ending of signal ? [signal, crash.signal] : [crash.signal]) {
            const stop = () => {
              port.postMessage('stop');
              reject(ending.reason);
            };
            ending.addEventListener('abort', stop, { signal: settled.signal });
          }
          port.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
            if (reply.kind === 'update') onUpdate?.(reply.update as UpdateOf<Name>);
            else if (reply.kind === 'done') resolve(reply.result as ResultOf<Name>);
            else reject(Object.assign(new Error(reply.message), { name: reply.name }));
          };
          worker.postMessage({ name, problemId, own, stressPrograms, args } satisfies Request, [
            workersPort,
          ]);
        });
      } finally {
        settled.abort();
        port.onmessage = null;
        port.close();
      }
    },

    close(): void {
      connection.closed = true;
      worker.terminate();
    },
  };
  return connection;
}

let shared: ReturnType<typeof connect> | undefined;

/** Asks the page's one long-lived judge. */
export const ask: ReturnType<typeof connect>['ask'] = (...request) => {
  if (!shared || shared.closed) shared = connect();
  return shared.ask(...request);
};
