import { JudgeFault } from '../../../judge/base/fault.ts';
import type { Context } from './context.ts';
import type { Reply, Request } from './messages.ts';
import type { Tasks } from './tasks.ts';

export type ArgsOf<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [unknown, ...infer Args] ? Args : never;

type UpdateOf<Name extends keyof Tasks> =
  Parameters<Tasks[Name]>[0] extends Context<infer Update> ? Update : never;

export type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

export interface Options<Name extends keyof Tasks> extends Omit<Request, 'name' | 'args'> {
  signal?: AbortSignal;
  onUpdate?: (update: UpdateOf<Name>) => void;
}

/** Speaks to a worker that runs `judge.worker.ts`. */
export function connect(worker: Worker) {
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
      { problemId, own, stressPrograms, signal, onUpdate }: Options<Name>,
      ...args: ArgsOf<Name>
    ): Promise<ResultOf<Name>> {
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

export type Connection = ReturnType<typeof connect>;
