import { newSeed } from '../../../judge/seed.ts';
import * as judge from '../../../judge/stress.ts';
import { generateSuite } from '../../../judge/suite.ts';
import { counted, numeral } from '../../../judge/text.ts';
import { exitFor } from '../exit.ts';
import { reportFailure } from '../failure.ts';
import { openProblem, readSolution } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { headline } from '../results.ts';
import { print, printJson, showProgress } from '../terminal.ts';

interface Options extends Partial<judge.StressOptions> {
  json?: boolean;
}

export const stress = (id: string, file: string, { seed = newSeed(), cases, json }: Options) =>
  withPool(async (pool) => {
    const problem = await openProblem(id);
    const solution = await readSolution(file);
    const suite = generateSuite(problem);

    const interrupt = new AbortController();
    const stop = () => interrupt.abort();
    process.once('SIGINT', stop);
    let passed = 0;
    const report = await judge
      .stress(
        { problem, pool, signal: interrupt.signal },
        solution,
        suite,
        { seed, cases },
        (count) => {
          passed = count;
          showProgress(`Seed ${seed}: ${counted(passed, 'fresh case')} passed. Ctrl+C stops.`);
        },
      )
      .catch((error): judge.StressReport => {
        if (!interrupt.signal.aborted) throw error;
        return { verdict: 'accepted', seed, passed, exhausted: false };
      });
    process.off('SIGINT', stop);
    showProgress('');

    const { verdict } = report;
    if (report.verdict === 'accepted') {
      const { exhausted } = report;
      const done = `${counted(passed, 'fresh case')} passed, from seed ${seed}.`;
      if (json) printJson({ verdict, seed, passed, exhausted });
      else if (problem.exhaustive)
        print('Nothing is left to try: the hidden suite holds every valid input.');
      else print(exhausted ? `${done} The generators have nothing new to offer.` : done);
    } else {
      if (!json)
        print(headline(verdict, `on fresh case ${numeral(passed + 1)}, from seed ${seed}`));
      const failure = await reportFailure({ problem, pool }, solution, report.failure, {
        suite,
        json,
      });
      if (json) printJson({ verdict, seed, passed, failure });
    }
    return exitFor(verdict);
  });
