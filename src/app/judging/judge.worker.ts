import { messageOf } from '../../../judge/base/fault.ts';
import type { Problem } from '../../../judge/problem/problem.ts';
import { catalogue } from '../../../problems/catalogue.ts';
import { wholeFile } from '../../storage/packed.ts';
import { browserPool } from './browser-pool.ts';
import type { Context } from './context.ts';
import { makerOf } from './maker.ts';
import type { Reply, Request } from './messages.ts';
import { withCachedSuite } from './suites.ts';
import { type Tasks, tasks } from './tasks.ts';

/** Remembers the latest problem that it made. */
function keepingLatest() {
  let latest: { key: string; problem: Problem } | undefined;
  return async (key: string, make: () => Promise<Problem>): Promise<Problem> =>
    (latest?.key === key ? latest : (latest = { key, problem: await make() })).problem;
}

const [plain, stressed] = [keepingLatest(), keepingLatest()];

async function open({ problemId, own, stressPrograms }: Request): Promise<Problem> {
  const key = `${problemId} ${own?.updatedAt}`;
  const problem = await plain(key, async () =>
    own
      ? (await import('../../../judge/own/problem.ts')).openOwnProblem(
          JSON.parse(await wholeFile(own).text()),
          own.listing,
          browserPool(),
        )
      : withCachedSuite(await catalogue.open(problemId), makerOf(problemId)),
  );
  return stressPrograms
    ? stressed(key + JSON.stringify(stressPrograms), async () =>
        (await import('../../../judge/own/stress-programs.ts')).withStressPrograms(
          problem,
          browserPool(),
          stressPrograms,
        ),
      )
    : problem;
}

async function serve(request: Request, port: MessagePort): Promise<void> {
  const { name, args } = request;
  const reply = (message: Reply) => port.postMessage(message);
  const controller = new AbortController();
  port.onmessage = () => controller.abort();
  try {
    const context: Context<unknown> = {
      problem: await open(request),
      hasStressPrograms: request.stressPrograms !== undefined,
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
