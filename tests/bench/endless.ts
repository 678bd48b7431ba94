import { resolve } from 'node:path';
import { explain } from '../../judge/explain/explain.ts';
import { submit } from '../../judge/judging/judge.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';
import { ms, report, timed, workload } from './measure.ts';

const js = (body) => ({ language: 'js', source: `function openLock() { ${body} }` });
const py = (body) => ({ language: 'py', source: `def openLock(*_):\n  ${body}` });

const PROGRAMS = {
  'an empty loop': js('for (;;);'),
  'try and throw': js('for (;;) try { throw new Error("x"); } catch {}'),
  await: js('(async () => { for (;;) await 0; })();'),
  'a regular expression': js('/(a+)+$/.test("a".repeat(60) + "b");'),
  'a regular expression in a loop': js('for (;;) "a1b2".replace(/\\d/g, "");'),
  printing: js('for (;;) console.log(1);'),
  'a search that never marks': js(
    'const queue = [[0, 0]]; for (;;) { const [a, b] = queue.shift(); queue.push([b, a]); }',
  ),
  'Python, an empty loop': py('while True: pass'),
  'Python, try and raise': py('while True:\n    try: raise ValueError\n    except: pass'),
  'Python, a search that never marks': py(
    'q = deque([(0, 1)])\n  while q: a, b = q.popleft(); q.append((b, a))',
  ),
};

/** Each program gets new workers, as in the command. */
export async function endlessPrograms() {
  const { problem, job } = await workload('open-the-lock');
  for (const [title, solution] of Object.entries(PROGRAMS)) {
    const judge = { problem, pool: createNodePool(resolve('dist/cli')) };
    let failure;
    const verdict = await timed(
      async () => ({ failure } = await submit(judge, solution, job.suite)),
    );
    if (failure.verdict !== 'time-limit') throw new Error(`${title} got ${failure.verdict}.`);
    const more = await timed(() => explain(judge, solution, failure, job.suite));
    report(`Endless: ${title}`, `verdict at ${ms(verdict)}, explained at ${ms(verdict + more)}`);
    judge.pool.close();
  }
}
