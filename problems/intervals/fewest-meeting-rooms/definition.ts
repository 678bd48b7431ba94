import { numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { int32, list } from '../../../judge/problem/shapes/shape.ts';
import {
  busiest,
  eachHasLength,
  type Interval,
  intervalShape,
  showSome,
  squeezedArgs,
} from '../../kit/intervals.ts';

export type Args = [intervals: Interval[]];

export const MAX_LENGTH = 10_000;
export const MAX_TIME = 1e6;

function explain(intervals: Interval[]): Conclusion {
  const { time, underWay } = busiest(intervals);
  if (underWay.length === 1)
    return { text: 'No two meetings overlap, so one room holds them all.' };
  const named = showSome(underWay.map((at) => intervals[at]));
  return {
    text: `Just after time ${time}, ${numeral(underWay.length)} meetings are under way: ${named}. At no time are there more, so that many rooms are enough.`,
    marks: { intervals: { marked: underWay, point: time } },
  };
}

export default {
  calling: functionCall(
    'minMeetingRooms',
    { intervals: list(intervalShape(0, MAX_TIME), [1, MAX_LENGTH]) },
    int32(),
  ),
  rules: [eachHasLength],
  smaller: squeezedArgs,
  direct: {
    solve: (intervals) => ({ expected: busiest(intervals).underWay.length }),
    conclude: (_, intervals) => explain(intervals),
  },
} satisfies Definition<Args>;
