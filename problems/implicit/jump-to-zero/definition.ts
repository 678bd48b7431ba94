import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { findItem, ruleOut } from '../../../judge/problem/rules.ts';
import { cuts } from '../../../judge/problem/shapes/cuts.ts';
import { boolean, int, list } from '../../../judge/problem/shapes/shape.ts';
import { stripScene } from '../../kit/strips.ts';

export type Args = [arr: number[], start: number];

export const MAX_LENGTH = 50_000;

const index = int(0, MAX_LENGTH - 1);

export default {
  calling: functionCall('canReach', { arr: list(index, [1, MAX_LENGTH]), start: index }, boolean()),
  rules: [
    ruleOut<Args>('Each `arr[i]` is less than `arr.length`.', (arr) =>
      findItem('arr', arr, (spring) => spring >= arr.length),
    ),
    { text: '`start` is less than `arr.length`.', holds: (arr, start) => start < arr.length },
  ],
  // Dropping boards moves the start, and can leave springs that are too strong for the row.
  *smaller(arr, start) {
    for (const [from, count] of cuts(arr.length, 1)) {
      const kept = arr.toSpliced(from, count);
      const capped = (value: number) => Math.min(value, kept.length - 1);
      yield [kept.map(capped), capped(start < from ? start : Math.max(from, start - count))];
    }
  },
  picture: (arr, start) =>
    stripScene(
      arr.map((spring, at) => {
        if (at === start) return { tone: 'accent', text: `S ${spring}` };
        return { tone: spring === 0 ? 'good' : 'open', text: String(spring) };
      }),
      arr.length <= 250 ? 10 : 100,
    ),
  impossible: false,
  search: {
    space: (arr, start) => ({
      starts: [start],
      next: (at) => [at - arr[at], at + arr[at]].filter((to) => to >= 0 && to < arr.length),
      isGoal: (at) => arr[at] === 0,
      key: (at) => at,
    }),
    answer: ({ goal }) => goal !== undefined,
    conclude({ goal, visits }) {
      if (!goal)
        return `You can stand on only ${counted(visits.size, 'board')}, and none is marked 0.`;
      if (goal.dist === 0) return 'The board you start on is marked 0, so no jump is needed.';
      return `Board ${goal.state} is marked 0, and you can reach it in ${counted(goal.dist, 'jump')}.`;
    },
    unit: 'jump',
    label: (at) => `board ${at}`,
    move: (from, to) => `jump ${Math.abs(to - from)} to the ${to > from ? 'right' : 'left'}`,
    place: (at) => at,
  },
} satisfies Definition<Args, number>;
