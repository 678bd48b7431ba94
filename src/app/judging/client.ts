import { proxy, wrap } from 'comlink';
import { JudgeFault } from '../../../judge/base/fault.ts';
import type { Service } from './judge.worker.ts';
import type { Context, Tasks } from './tasks.ts';

type ArgsOf<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [unknown, ...infer Args] ? Args : never;

type UpdateOf<Name extends keyof Tasks> =
  Parameters<Tasks[Name]>[0] extends Context<infer Update> ? Update : never;

export type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

interface Request<Name extends keyof Tasks> {
  problemId: string;
  signal?: AbortSignal;
  onUpdate?: (update: UpdateOf<Name>) => void;
}

type Pending = { fail(error: unknown): void; onUpdate?: (update: never) => void };

/** Starts a judge in a worker of its own. */
export function connect() {
  const worker = new Worker(new URL('./judge.worker.ts', import.meta.url), { type: 'module' });
  const service = wrap<Service>(worker);
  const pending = new Map<number, Pending>();
  let lastTicket = 0;

  service.listen(proxy((ticket, update) => pending.get(ticket)?.onUpdate?.(update as never)));
  worker.onerror = (event) => {
    const fault = new JudgeFault(`The judge stopped: ${event.message ?? 'it did not load'}.`);
    pending.forEach(({ fail }) => fail(fault));
    connection.close();
  };

  const connection = {
    closed: false,

    /** An abort rejects at once, and no update follows it. */
    async ask<Name extends keyof Tasks>(
      name: Name,
      { problemId, signal, onUpdate }: Request<Name>,
      ...args: ArgsOf<Name>
    ): Promise<ResultOf<Name>> {
      signal?.throwIfAborted();
      const ticket = ++lastTicket;
      function stop(): void {
        service.stop(ticket);
        pending.get(ticket)?.fail(signal?.reason);
      }
      signal?.addEventListener('abort', stop);
      try {
        return (await new Promise<unknown>((resolve, fail) => {
          pending.set(ticket, { fail, onUpdate });
          service.start(ticket, name, problemId, args).then(resolve, fail);
        })) as ResultOf<Name>;
      } finally {
        pending.delete(ticket);
        signal?.removeEventListener('abort', stop);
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
