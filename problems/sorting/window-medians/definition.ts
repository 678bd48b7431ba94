import { differenceBetween, LAYOUT_RULES } from '../../../judge/problem/compare-output.ts';
import { listed, shortRow } from '../../kit/excerpts.ts';
import { fenwickTree } from '../../kit/fenwick-tree.ts';
import {
  between,
  clip,
  type Conclusion,
  indices,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
  times,
} from '../../kit/index.ts';
import { ascending, LARGEST, MOST, showRange } from '../../kit/value-lists.ts';

export interface Input {
  k: number;
  x: number[];
}

export const layout = layoutOf('n k / x[n]', {
  n: int(1, MOST),
  k: between(1, 'n'),
  x: int(1, LARGEST),
});

/** The median's place in a sorted window, from 0. */
const middleOf = (k: number): number => (k - 1) >> 1;

/** The tree holds a 1 at the rank of each item in the window. */
function medians({ k, x }: Input): number[] {
  const order = indices(x.length).sort((a, b) => x[a] - x[b]);
  const ranks = new Int32Array(x.length);
  for (const [before, at] of order.entries()) ranks[at] = before + 1;
  const [inWindow, found] = [fenwickTree(x.length), [] as number[]];
  for (const [at, rank] of ranks.entries()) {
    inWindow.add(rank, 1);
    if (at >= k) inWindow.add(ranks[at - k], -1);
    if (at >= k - 1) found.push(x[order[inWindow.longestWithin(middleOf(k))]]);
  }
  return found;
}

const showWindow = (first: number, k: number): string =>
  `${numeral(first)} (${showRange({ a: first, b: first + k - 1 })})`;

/** The medians share a line, so the layout cannot say which window is the wrong one. */
function check(output: string, answer: string, { k }: Input): string | undefined {
  const difference = differenceBetween(output, answer, LAYOUT_RULES);
  if (!difference) return undefined;
  const [mine, right] = [output.slice(...difference.output), answer.slice(...difference.answer)];
  if (!right) return 'Your output goes on after the last window’s median.';
  const window = showWindow(answer.slice(0, difference.answer[0]).split(' ').length, k);
  return mine
    ? `For window ${window} you printed ${clip(mine, 40)}, and its median is ${right}.`
    : `Your output ends before window ${window}, whose median is ${right}.`;
}

function conclude({ k, x }: Input): Conclusion {
  const [sorted, middle] = [ascending(x.slice(-k)), middleOf(k)];
  const which = k % 2 === 1 ? 'The middle one' : 'The lower of the two in the middle';
  const row = shortRow(sorted, { marked: [middle], pointers: { median: middle } });
  return {
    text: `In order, window ${showWindow(x.length - k + 1, k)} holds ${listed(sorted)}. ${which} is ${sorted[middle]}.`,
    marks: { x: { spans: [[x.length - k, x.length - 1]] } },
    beside: { 'the last window, in order': row && { ...row, first: 1 } },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => [medians(input)],
  solveSlowly: ({ k, x }) =>
    x.length <= 500
      ? [times(x.length - k + 1, (first) => ascending(x.slice(first, first + k))[middleOf(k)])]
      : undefined,
  check,
  conclude,
});
