import { shortRow } from '../../kit/excerpts.ts';
import {
  type Conclusion,
  counted,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
  sum,
} from '../../kit/index.ts';
import { everyRange, LARGEST, MOST, showRange } from '../../kit/value-lists.ts';

export interface Input {
  x: number;
  a: number[];
}

export const layout = layoutOf('n x / a[n]', {
  n: int(1, MOST),
  x: int(-LARGEST, LARGEST),
  a: int(-LARGEST, LARGEST),
});

/** For each position, how many subarrays with the sum `x` end there. */
function countsByEnd({ x, a }: Input): number[] {
  const seen = new Map<number, number>();
  let prefix = 0;
  return a.map((value) => {
    seen.set(prefix, (seen.get(prefix) ?? 0) + 1);
    prefix += value;
    return seen.get(prefix - x) ?? 0;
  });
}

/** The positions, from 1, where those that end at `end` start. */
function startsFor({ x, a }: Input, end: number): number[] {
  const starts: number[] = [];
  for (let start = end, total = 0; start >= 1; start--)
    if ((total += a[start - 1]) === x) starts.push(start);
  return starts.reverse();
}

const MOST_NAMED = 6;

function conclude(input: Input): Conclusion {
  const { x, a } = input;
  const counts = countsByEnd(input);
  const total = sum(counts);
  const all = `Of ${counted((a.length * (a.length + 1)) / 2, 'subarray')},`;
  if (total === 0) return { text: `${all} none has the sum ${numeral(x)}.` };
  const named = [...counts.keys()]
    .filter((at) => counts[at] > 0)
    .slice(0, MOST_NAMED)
    .flatMap((at) => startsFor(input, at + 1).map((start) => ({ a: start, b: at + 1 })))
    .slice(0, MOST_NAMED);
  const rest = total > MOST_NAMED ? `; and ${numeral(total - MOST_NAMED)} more` : '';
  const row = shortRow(counts);
  return {
    text: `${all} ${numeral(total)} ${total === 1 ? 'has' : 'have'} the sum ${numeral(x)}: ${named.map(showRange).join('; ')}${rest}.`,
    marks: { a: { spans: [[named[0].a - 1, named[0].b - 1, String(x)]] } },
    beside: { 'how many end at each position': row && { ...row, first: 1 } },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => [sum(countsByEnd(input))],
  solveSlowly: ({ x, a: items }) =>
    items.length <= 60
      ? [everyRange(items.length).filter(({ a, b }) => sum(items.slice(a - 1, b)) === x).length]
      : undefined,
  conclude,
});
