import type { Json } from '../../../judge/base/json.ts';
import { indices } from '../../../judge/base/sequences.ts';
import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { check } from '../../../judge/problem/shapes/dispatch.ts';
import { towardsZero } from '../../../judge/problem/shapes/number.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { listed, shortRow } from '../../kit/excerpts.ts';
import { tally } from '../../kit/tallies.ts';

export type Args = [nums: number[], k: number];

type Entry = [value: number, count: number];

export const MAX_LENGTH = 100_000;
export const MAX_VALUE = 10_000;
export const MAX_K = 2 * MAX_VALUE + 1;

const item = int(-MAX_VALUE, MAX_VALUE);

/** The commonest first. */
export const ranked = (nums: number[]): Entry[] => [...tally(nums)].sort((a, b) => b[1] - a[1]);

export const isClearCut = (ranking: Entry[], k: number): boolean =>
  ranking[k - 1][1] !== ranking[k]?.[1];

const showEntry = ([value, count]: Entry): string => `${value} occurs ${counted(count, 'time')}`;

function whyWrong(actual: Json, nums: number[], k: number): string | undefined {
  const misshapen = check(list(int32()), actual, 'answer');
  if (misshapen) return misshapen;
  const values = actual as number[];
  if (values.length !== k) return `You have ${counted(values.length, 'value')}, but k is ${k}.`;
  const [chosen, present] = [tally(values), new Set(nums)];
  for (const [value, copies] of chosen) {
    if (!present.has(value)) return `${value} is not in nums.`;
    if (copies > 1) return `You have ${value} more than once.`;
  }
  const ranking = ranked(nums);
  const rarest = ranking.findLast(([value]) => chosen.has(value))!;
  const leftOut = ranking.find(([value]) => !chosen.has(value));
  if (leftOut && leftOut[1] > rarest[1])
    return `${showEntry(leftOut)} and is left out, while your ${showEntry(rarest)}.`;
}

function conclude(nums: number[], k: number): Conclusion {
  const ranking = ranked(nums);
  const top = listed(ranking.slice(0, k).map(([value, count]) => `${value} (×${count})`));
  const rest = ranking[k]
    ? `Of the rest, none beats ${ranking[k][0]} (×${ranking[k][1]}).`
    : 'There is no other value.';
  const marks = { marked: indices(k) };
  return {
    text: `The commonest ${k === 1 ? 'is' : 'are'} ${top}. ${rest}`,
    beside: {
      values: shortRow(
        ranking.map(([value]) => value),
        marks,
      ),
      'their counts': shortRow(
        ranking.map(([, count]) => count),
        marks,
      ),
    },
  };
}

export default {
  calling: functionCall(
    'topKFrequent',
    { nums: list(item, [1, MAX_LENGTH]), k: int(1, MAX_K) },
    list(int32()),
  ),
  rules: [
    {
      text: '`k` is at most the number of different values in `nums`.',
      holds: (nums, k) => k <= new Set(nums).size,
    },
  ],
  promises: [
    {
      text: 'The `k` commonest values each occur more often than any other.',
      holds: (nums, k) => isClearCut(ranked(nums), k),
    },
  ],
  // All copies of a value go or shrink together, and a chosen one takes its place in `k` with it.
  *smaller(nums, k) {
    const values = ranked(nums).map(([value]) => value);
    for (const [rank, value] of values.entries())
      yield [nums.filter((num) => num !== value), rank < k ? k - 1 : k];
    for (const value of values) {
      for (const simpler of towardsZero(item.range, value))
        yield [nums.map((num) => (num === value ? simpler : num)), k];
    }
  },
  severalAnswers: true,
  check: (actual, _expected, nums, k) => whyWrong(actual, nums, k),
  direct: {
    solve: (nums, k) => ({
      expected: ranked(nums)
        .slice(0, k)
        .map(([value]) => value),
    }),
    conclude: (_expected, nums, k) => conclude(nums, k),
  },
} satisfies Definition<Args>;
