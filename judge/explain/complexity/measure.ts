/** Answers "is it optimal?" for an accepted program. See docs/complexity.md. */
import type { Judge } from '../../judging/judge.ts';
import type { Language, Solution } from '../../languages/language.ts';
import { compile } from '../../languages/programs.ts';
import { growingInputs } from '../../own/growing.ts';
import { type Growing, rankOf } from '../../problem/scaling.ts';
import { bestOf, betterThan } from './best.ts';
import type { Complexity } from './complexity.ts';
import { showRange } from './fit.ts';
import { type Ladder, type Measurement } from './ladder.ts';
import { costlyLines, openRecorder } from './lines.ts';
import { depthGrowth, heapGrowth, textGrowth } from './memory.ts';
import { type Growth, measureGrowth } from './ordering.ts';
import {
  tellCostlyCase,
  tellHeadline,
  tellLines,
  tellMemory,
  tellRange,
  tellRuns,
  tellStop,
  tellUnseenSort,
} from './tell.ts';
import { type Accepted, costlyCase } from './witness.ts';

type Facts = Pick<Complexity, 'headline'> & Partial<Complexity>;

function told(facts: Facts): Complexity {
  const { headline, details = [], memory } = facts;
  const text = [headline, ...details, ...(memory ? [memory.text] : [])].join(' ');
  const unknown = { time: null, best: null, optimal: null, isSlower: false, points: [], lines: [] };
  return { ...unknown, ...facts, details, text };
}

const measured = ({ range, ladders }: Required<Measurement>) => ({
  time: showRange(range),
  range,
  points: ladders[0].rungs.map(({ n, gas }) => ({ n, gas })),
});

/** Its trend may stop short of the program's worst. */
const isBroken = ({ range, stop }: Ladder, { most }: Growing): boolean =>
  !range || (!!stop && stop.n <= most && range[0] !== 'exponential');

async function againstBest(
  judge: Judge,
  language: Language,
  scaling: Growing,
  { range, ladders, unseenSort }: Growth,
  accepted?: Accepted,
): Promise<Complexity> {
  const best = bestOf(scaling, language);
  const meaning = `Here n is ${scaling.n}.`;
  const doubts = ladders.filter((ladder) => isBroken(ladder, scaling)).map(tellStop);
  if (!range) {
    const headline = 'Too few runs finished to tell how your time grows.';
    return told({ headline, best: best.known, details: [meaning, ...doubts] });
  }
  const sorting = unseenSort ? [tellUnseenSort(unseenSort, range)] : [];
  const [least, most] = range.map(rankOf);
  const isAsGood = most <= rankOf(best.known);
  const costly =
    isAsGood && accepted && (await costlyCase(judge, language, best.solution, ladders, accepted));
  if (costly) doubts.push(tellCostlyCase(costly));
  const optimal = least > rankOf(best.known) ? false : (isAsGood && doubts.length === 0) || null;
  const isSlower = least > rankOf(best.shown);
  const unshown =
    optimal === false && best.known !== best.shown
      ? [`The editorial’s best is ${best.shown}.`]
      : [];
  return told({
    ...measured({ range, ladders }),
    best: best.known,
    optimal,
    isSlower,
    headline: tellHeadline(range, best, optimal),
    details: [...unshown, meaning, tellRuns(ladders[0], scaling.most), ...sorting, ...doubts],
    better: optimal === false ? betterThan(range[0], scaling, judge.problem.spec) : undefined,
  });
}

/** All but the lines and the memory. Nothing where the problem has no inputs that grow. */
export async function timeComplexity(
  judge: Judge,
  solution: Solution,
  accepted?: Accepted,
): Promise<{ complexity: Complexity; ladders: Ladder[] } | undefined> {
  const { scaling } = judge.problem;
  if (scaling?.kind === 'bounded') {
    const headline = 'This problem’s limits are too small to tell how your time grows.';
    return { complexity: told({ headline, details: [scaling.why] }), ladders: [] };
  }
  const sizes = scaling ?? growingInputs(judge.problem);
  if (!sizes) return undefined;
  const measurement = await measureGrowth(judge, solution, sizes);
  const { range, ladders } = measurement;
  if (scaling) {
    const complexity = await againstBest(judge, solution.language, scaling, measurement, accepted);
    return { complexity, ladders };
  }
  if (!range) return undefined;
  const complexity = told({
    ...measured({ range, ladders }),
    headline: `On random inputs, your time ${tellRange(range)}.`,
    details: [
      `Here n is ${sizes.n}.`,
      tellRuns(ladders[0], sizes.most),
      'Those may not be its worst, and nothing here says what is possible.',
    ],
  });
  return { complexity, ladders };
}

/** `onPart` gets the answer as soon as the time is known. The lines and the memory take further runs. */
export async function measureComplexity(
  judge: Judge,
  solution: Solution,
  accepted?: Accepted,
  onPart?: (complexity: Complexity) => void,
): Promise<Complexity | undefined> {
  const { complexity, ladders = [] } = (await timeComplexity(judge, solution, accepted)) ?? {};
  if (!complexity) return undefined;
  onPart?.(complexity);
  if (!complexity.range) return complexity;

  const { scaling, spec } = judge.problem;
  const program = await compile(solution, spec.calling, judge);
  const recorder = await openRecorder(judge, solution);
  const [heap, depth, costly] = await Promise.all([
    heapGrowth(judge, program, ladders),
    recorder && depthGrowth(recorder.record, ladders),
    recorder && costlyLines(recorder, ladders[0]),
  ]);
  const best = scaling?.kind === 'growing' ? bestOf(scaling, solution.language).space : null;
  const input = spec.calling.kind === 'stdio' ? textGrowth(ladders) : undefined;
  return told({
    ...complexity,
    details: [...complexity.details, ...(costly ? [tellLines(costly)] : [])],
    lines: costly?.lines ?? [],
    memory: tellMemory({ heap, depth }, input, best),
  });
}
