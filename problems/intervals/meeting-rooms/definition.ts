import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { boolean, list } from '../../../judge/problem/shapes/shape.ts';
import {
  busiest,
  eachHasLength,
  type Interval,
  intervalShape,
  show,
  showSome,
  squeezedArgs,
} from '../../kit/intervals.ts';

export type Args = [intervals: Interval[]];

export const MAX_LENGTH = 10_000;
export const MAX_TIME = 1e6;

function explainClash(intervals: Interval[]): Conclusion {
  const { time, underWay } = busiest(intervals);
  const [i, j] = underWay;
  return {
    text: `Meetings ${i} and ${j}, ${show(intervals[i])} and ${show(intervals[j])}, are both under way just after time ${time}.`,
    marks: { intervals: { marked: [i, j], point: time } },
  };
}

function explainDay(intervals: Interval[]): Conclusion {
  if (intervals.length < 2) return { text: 'With fewer than two meetings, nothing can clash.' };
  const day = intervals.toSorted((a, b) => a[0] - b[0]);
  return {
    text: `In order of time the meetings are ${showSome(day)}. Each is over by the start of the next.`,
  };
}

export default {
  calling: functionCall(
    'canAttendMeetings',
    { intervals: list(intervalShape(0, MAX_TIME), [0, MAX_LENGTH]) },
    boolean(),
  ),
  rules: [eachHasLength],
  smaller: squeezedArgs,
  direct: {
    solve: (intervals) => ({ expected: busiest(intervals).underWay.length <= 1 }),
    conclude: (isFree, intervals) => (isFree ? explainDay : explainClash)(intervals),
  },
} satisfies Definition<Args>;
