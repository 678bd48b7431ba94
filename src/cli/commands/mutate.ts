import { type Fate, judgeMutants } from '../../../judge/authoring/mutate.ts';
import type { Mutant } from '../../../judge/languages/runtime.ts';
import { EXIT } from '../exit.ts';
import { type Opening, openProblems } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { print, printJson } from '../terminal.ts';

export const mutate = (
  ids: string[],
  { only, json, ...opening }: Opening & { only?: string[]; json?: boolean },
) =>
  withPool(async (pool) => {
    const chosen = only && (({ id }: Mutant) => only.includes(id.split(' ')[0]));
    const results = [];
    for (const problem of await openProblems(ids, opening)) {
      const fates: Record<Fate, string[]> = { caught: [], slow: [], equivalent: [], survived: [] };
      for await (const { id, fate } of judgeMutants({ problem, pool }, chosen))
        fates[fate].push(id);
      results.push({ id: problem.spec.id, ...fates });
      const counts = Object.entries(fates).map(([fate, { length }]) => `${length} ${fate}`);
      if (!json)
        print(
          [['bold', problem.spec.id], `  ${counts.join(', ')}`],
          ...fates.survived.map((id) => `  ${id}`),
        );
    }
    if (json) printJson(results);
    return results.some(({ survived }) => survived.length > 0) ? EXIT.notAccepted : EXIT.done;
  });
