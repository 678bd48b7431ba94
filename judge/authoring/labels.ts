/** Proves that the shown solutions' time and space are what their labels say. */
import { counted, numeral } from '../base/text.ts';
import { showRange } from '../explain/complexity/fit.ts';
import { inputOf, type Measurement, sizesOf } from '../explain/complexity/ladder.ts';
import { heapGrowth, textGrowth } from '../explain/complexity/memory.ts';
import { measureGrowth } from '../explain/complexity/ordering.ts';
import type { Judge } from '../judging/judge.ts';
import { DEFAULT_LANGUAGE, LANGUAGE_IDS } from '../languages/language.ts';
import { compile } from '../languages/programs.ts';
import type { Problem } from '../problem/problem.ts';
import { type Bounds, boundsIn, type Growing, orderOf, rankOf } from '../problem/scaling.ts';
import type { Program } from '../wasm/job.ts';
import { insist, type RunCheck } from './checks.ts';

const LEAST_SIZES = 4;

/** Inputs are validated up to this size, and at the largest. */
const CHEAP_SIZE = 300;

/** All that needs no program to be run. */
export async function proveScaling({ spec, oracle, scaling }: Problem): Promise<string> {
  insist(scaling, 'There is no complexity.ts.');
  const ids = spec.solutions.map(({ id }) => id);
  insist(
    Object.keys(scaling.solutions).sort().join() === ids.toSorted().join(),
    `There must be a label for each of ${ids.join(', ')}, and no other.`,
  );
  if (scaling.kind === 'bounded') return 'not measured';

  const ranks = Object.values(scaling.solutions).map(({ time }) => rankOf(orderOf(time)));
  const best = Math.min(...ranks);
  insist(
    Object.values(scaling.solutions).some(({ hint }, at) => hint && ranks[at] === best),
    'The fastest solution needs a hint.',
  );
  insist(
    !scaling.unshown || rankOf(orderOf(scaling.unshown.time)) < best,
    'The approach that is not shown must be faster than those that are.',
  );
  const sizes = sizesOf(scaling);
  insist(sizes.length >= LEAST_SIZES, `Sizes of ${sizes.join(', ')} are too few. Set a reach.`);
  const valid = sizes.filter((n) => n <= scaling.most);
  for (const family of Object.keys(scaling.families)) {
    for (const n of valid.filter((n) => n <= CHEAP_SIZE || n === valid.at(-1))) {
      const validity = await oracle.validate!(JSON.parse(inputOf(scaling, family, n)));
      if (validity.kind !== 'fair') throw new Error(`"${family}" at n = ${n}: ${validity.why}`);
    }
  }
  const families = counted(Object.keys(scaling.families).length, 'family/families');
  return `${families}, n from ${sizes[0]} to ${numeral(sizes.at(-1)!)}`;
}

/** A label must be among the classes that the runs leave possible. */
export function proveTime({ time }: Bounds, { range, ladders }: Measurement, { most }: Growing) {
  const failed = ladders.find(({ stop }) => stop?.why === 'failed' && stop.n <= most);
  insist(!failed, `It fails on "${failed?.family}" at n = ${failed?.stop?.n}.`);
  insist(range, 'Too few runs finished.');
  const rank = rankOf(orderOf(time));
  insist(
    rankOf(range[0]) <= rank && rank <= rankOf(range[1]),
    `Its time is labelled ${orderOf(time)}, but on "${ladders[0].family}" it is ${showRange(range)}.`,
  );
  return showRange(range);
}

/** A run shows only the least that is used, so a label may say more. What a whole program reads is not its space. */
async function proveSpace(
  judge: Judge,
  program: Program,
  { space }: Bounds,
  { ladders }: Measurement,
) {
  const { order } = await heapGrowth(judge, program, ladders);
  const read = program.calling.kind === 'stdio' ? textGrowth(ladders) : '1';
  insist(
    !order || rankOf(order) <= Math.max(rankOf(orderOf(space)), rankOf(read)),
    `Its space is labelled ${orderOf(space)}, but its heap grows like ${order}.`,
  );
  return order ? `heap ${order}` : 'no trend in the heap';
}

/** Unless the solutions `areBuilt` already, they get the quicker build of a trusted program. */
export async function proveLabels(judge: Judge, check: RunCheck, areBuilt: boolean): Promise<void> {
  const { spec, scaling } = judge.problem;
  if (!scaling || !(await check('labels', () => proveScaling(judge.problem)))) return;
  if (scaling.kind === 'bounded') return;
  for (const language of LANGUAGE_IDS) {
    for (const { id, sources } of spec.solutions.filter(({ sources }) => sources[language])) {
      await check(`label ${id}${language === DEFAULT_LANGUAGE ? '' : `.${language}`}`, async () => {
        const bounds = boundsIn(scaling.solutions[id], language);
        const solution = { source: sources[language], language, isTrusted: !areBuilt };
        const program = await compile(solution, spec.calling, judge);
        const measurement = await measureGrowth(judge, solution, scaling);
        const time = proveTime(bounds, measurement, scaling);
        return `time ${time}, ${await proveSpace(judge, program, bounds, measurement)}`;
      });
    }
  }
}
