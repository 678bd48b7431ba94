import { newSeed } from '../../../judge/base/random.ts';
import { showArgs } from '../../../judge/problem/typed/show-args.ts';
import { readSolution } from '../inputs.ts';
import { type Generating, openWithLayout } from '../layout-options.ts';
import { withPool } from '../node-pool.ts';
import { print, printJson } from '../terminal.ts';

interface Options extends Generating {
  seed?: number;
  cases?: number;
}

export const generate = (id: string, { seed = newSeed(), cases = 1, ...options }: Options) =>
  withPool(async (pool) => {
    const problem = await openWithLayout(id, options);
    const inputs = [];
    if (options.largest) {
      const { largestInputs } = await import('../../../judge/own/largest.ts');
      for (const { args } of largestInputs(problem)) if (inputs.push(args) === cases) break;
    } else {
      const { roundsOf, someInputs } = await import('../../../judge/own/workbench.ts');
      const generator = options.generator ? await readSolution(options.generator) : undefined;
      inputs.push(...(await someInputs(roundsOf(problem, pool, generator), seed, cases)));
    }
    const all = inputs.map((args) => JSON.parse(args));
    if (options.json) printJson({ seed, inputs: all.map((args) => ({ args })) });
    else print(all.map((args) => showArgs(problem.spec.calling, args).trimEnd()).join('\n\n'));
  });
