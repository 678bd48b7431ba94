import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import { list } from '../../../judge/problem/shapes/shape.ts';
import {
  type Interval,
  intervalShape,
  intervalsScene,
  meeting,
  noneBackwards,
  show,
  showSome,
  squeezed,
  union,
} from '../../kit/intervals.ts';

export type Args = [intervals: Interval[], newInterval: Interval];

export const MAX_LENGTH = 10_000;
export const MAX_END = 100_000;

const interval = intervalShape(0, MAX_END);

function findDisorder(intervals: Interval[]): string | undefined {
  const at = intervals.findIndex(([start], i) => i > 0 && start <= intervals[i - 1][1]);
  if (at < 0) return undefined;
  return `intervals[${at}] is ${show(intervals[at])}, after ${show(intervals[at - 1])}`;
}

function explain(result: Interval[], intervals: Interval[], added: Interval): Conclusion {
  const met = meeting(intervals, added);
  const [place] = meeting(result, added);
  return {
    text:
      met.length === 0
        ? `${show(added)} shares no point with any interval, so it goes in unchanged, at index ${place}.`
        : `${show(added)} meets ${showSome(met.map((at) => intervals[at]))}. Together they make ${show(result[place])}, at index ${place}, and nothing else changes.`,
    marks: { intervals: { marked: met } },
    beside: { answer: intervalsScene(result, { marked: [place] }) },
  };
}

export default {
  calling: functionCall(
    'insert',
    { intervals: list(interval, [0, MAX_LENGTH]), newInterval: interval },
    list(interval),
  ),
  rules: [
    noneBackwards,
    ruleOut<Args>('Each of `intervals` ends strictly before the next starts.', findDisorder),
    { text: '`newInterval` has `start ≤ end` too.', holds: (_, [start, end]) => start <= end },
  ],
  smaller: (intervals, added) =>
    [...squeezed([added, ...intervals])].map(([first, ...rest]): Args => [rest, first]),
  direct: {
    solve: (intervals, added) => ({ expected: union([...intervals, added]) }),
    conclude: (result, ...args) => explain(result as Interval[], ...args),
  },
} satisfies Definition<Args>;
