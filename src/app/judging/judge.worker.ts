import { messageOf } from '../../../judge/base/fault.ts';
import type { Problem } from '../../../judge/problem/problem.ts';
import { catalogue } from '../../../problems/catalogue.ts';
import type { Context } from './context.ts';
import type { Reply, Request } from './messages.ts';
import { type Tasks, tasks } from './tasks.ts';

let latest: Problem | undefined;

const open = async (id: string): Promise<Problem> =>
  latest?.spec.id === id ? latest : (latest = await catalogue.open(id));

async function serve({ name, problemId, args }: Request, port: MessagePort): Promise<void> {
  const reply = (message: Reply) => port.postMessage(message);
  const controller = new AbortController();
  port.onmessage = () => controller.abort();
  try {
    const context: Context<unknown> = {
      problem: await open(problemId),
      signal: controller.signal,
      update: (update) => reply({ kind: 'update', update }),
    };
    const task = tasks[name as keyof Tasks] as (...args: unknown[]) => unknown;
    reply({ kind: 'done', result: await task(context, ...args) });
  } catch (error) {
    const name = error instanceof Error ? error.name : 'Error';
    reply({ kind: 'failed', name, message: messageOf(error) });
  } finally {
    port.close();
  }
}

addEventListener('message', ({ data, ports: [port] }) => serve(data, port));
