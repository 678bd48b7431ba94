import { numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { int32, list } from '../../../judge/problem/shapes/shape.ts';
import {
  eachHasLength,
  type Interval,
  intervalShape,
  showSome,
  squeezedArgs,
} from '../../kit/intervals.ts';

export type Args = [intervals: Interval[]];

export const MAX_LENGTH = 100_000;
export const MAX_END = 50_000;

/**
 * The indices of a largest set with no overlap, chosen from right to left. Each one that is passed
 * over covers the start of one that is kept, which proves that no larger set exists.
 */
function mostKept(intervals: Interval[]): number[] {
  const kept: number[] = [];
  let limit = Infinity;
  for (const at of [...intervals.keys()].sort((i, j) => intervals[j][0] - intervals[i][0])) {
    if (intervals[at][1] > limit) continue;
    kept.push(at);
    limit = intervals[at][0];
  }
  return kept.reverse();
}

function explain(intervals: Interval[]): Conclusion {
  const marked = mostKept(intervals);
  const dropped = intervals.length - marked.length;
  if (dropped === 0) return { text: 'No two intervals overlap, so none need go.' };
  const kept = marked.map((at) => intervals[at]);
  const points = showSome(kept.map(([start]) => start + 0.5));
  const bound =
    kept.length === 1
      ? `every interval covers the point ${points}`
      : `every interval covers one of the points ${points}, and only one can stay on each`;
  return {
    text: `Keep ${showSome(kept)}, which leaves ${numeral(dropped)} to drop. No more can stay: ${bound}.`,
    marks: { intervals: { marked } },
  };
}

export default {
  calling: functionCall(
    'eraseOverlapIntervals',
    { intervals: list(intervalShape(-MAX_END, MAX_END), [1, MAX_LENGTH]) },
    int32(),
  ),
  rules: [eachHasLength],
  smaller: squeezedArgs,
  direct: {
    solve: (intervals) => ({ expected: intervals.length - mostKept(intervals).length }),
    conclude: (_, intervals) => explain(intervals),
  },
} satisfies Definition<Args>;
