import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { list } from '../../../judge/problem/shapes/shape.ts';
import { inAnyOrder } from '../../kit/any-order.ts';
import {
  type Interval,
  intervalShape,
  intervalsScene,
  meeting,
  noneBackwards,
  show,
  showSome,
  squeezedArgs,
  union,
} from '../../kit/intervals.ts';

export type Args = [intervals: Interval[]];

export const MAX_LENGTH = 10_000;
export const MAX_END = 10_000;

/** Points out the longest piece, and the intervals that make it. */
function explain(pieces: Interval[], intervals: Interval[]): Conclusion {
  const longest = pieces.reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a));
  const marked = meeting(intervals, longest);
  const parts = marked.map((at) => intervals[at]).sort((a, b) => a[0] - b[0]);
  const joining =
    parts.length > 1
      ? `${showSome(parts)} join into ${show(longest)}.`
      : `${show(longest)} meets no other interval.`;
  const gaps = pieces.slice(1).map(([start], i) => [pieces[i][1], start]);
  const parting =
    gaps.length === 0
      ? 'That is the whole union.'
      : `There are ${counted(pieces.length, 'piece')}, as nothing covers the inside of ${showSome(gaps)}.`;
  return {
    text: `${joining} ${parting}`,
    marks: { intervals: { marked } },
    beside: { merged: intervalsScene(pieces, { marked: [pieces.indexOf(longest)] }) },
  };
}

export default {
  calling: functionCall(
    'merge',
    { intervals: list(intervalShape(0, MAX_END), [1, MAX_LENGTH]) },
    list(intervalShape(0, MAX_END)),
  ),
  rules: [noneBackwards],
  smaller: squeezedArgs,
  severalAnswers: true,
  check: inAnyOrder,
  direct: {
    solve: (intervals) => ({ expected: union(intervals) }),
    conclude: (pieces, intervals) => explain(pieces as Interval[], intervals),
  },
} satisfies Definition<Args>;
