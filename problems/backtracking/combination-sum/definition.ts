import { indices, sum, times } from '../../../judge/base/sequences.ts';
import { clip, counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { rowScene } from '../../../judge/problem/shapes/picture.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { inAnyOrderThroughout } from '../../kit/any-order.ts';

export type Args = [candidates: number[], target: number];

export const MAX_CANDIDATES = 30;
export const MAX_VALUE = 40;

const COMBINATIONS_LIMIT = 150;

/** For each total up to the target, the combinations that make it. */
function combinationsByTotal(candidates: number[], target: number): number[][][] {
  const ways = times(target + 1, (total): number[][] => (total === 0 ? [[]] : []));
  for (const candidate of candidates.toSorted((a, b) => a - b)) {
    for (let total = candidate; total <= target; total++)
      for (const rest of ways[total - candidate]) ways[total].push([...rest, candidate]);
  }
  return ways;
}

function conclude(candidates: number[], target: number): Conclusion {
  const ways = combinationsByTotal(candidates, target);
  const found = ways[target];
  const nearest = ways.findLastIndex(({ length }) => length > 0);
  const sums = clip(ways[nearest].map((one) => one.join(' + ')).join(', '), 120);
  let text = `${target} can be made in ${counted(found.length, 'way')}: ${sums}.`;
  if (found.length === 0)
    text = `Nothing adds up to ${target}. The nearest total below it is ${nearest}, as ${ways[nearest][0].join(' + ')}.`;
  if (nearest === 0) text = `Every candidate is greater than ${target}.`;
  const used = new Set(found.flat());
  return {
    text,
    marks: {
      candidates: { marked: indices(candidates.length).filter((at) => used.has(candidates[at])) },
    },
    beside: {
      'ways to make each total': rowScene(
        ways.map(({ length }) => length),
        { marked: [target] },
      ),
    },
  };
}

export default {
  calling: functionCall(
    'combinationSum',
    {
      candidates: list(int(2, MAX_VALUE), [1, MAX_CANDIDATES], { distinct: true }),
      target: int(1, MAX_VALUE),
    },
    list(list(int32())),
  ),
  promises: [
    {
      text: `There are fewer than ${COMBINATIONS_LIMIT} combinations.`,
      holds: (candidates, target) =>
        combinationsByTotal(candidates, target)[target].length < COMBINATIONS_LIMIT,
    },
  ],
  // The target stays within reach only if it falls by a candidate, or along with one.
  *smaller(candidates, target) {
    for (const [at, candidate] of candidates.entries()) {
      yield [candidates, target - candidate];
      for (let uses = 1; uses * candidate <= target; uses++)
        yield [candidates.with(at, candidate - 1), target - uses];
    }
  },
  severalAnswers: true,
  check: (actual, expected) => inAnyOrderThroughout(actual, expected),
  direct: {
    solve(candidates, target) {
      const ways = combinationsByTotal(candidates, target);
      return { expected: ways[target], reached: sum(ways.map(({ length }) => length)) };
    },
    conclude: (_expected, candidates, target) => conclude(candidates, target),
  },
} satisfies Definition<Args>;
