import { largest, times } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { Cell } from '../../../judge/problem/scene.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { bfs } from '../../../judge/search/bfs.ts';
import type { StateSpace } from '../../../judge/search/space.ts';
import { stripScene } from '../../kit/strips.ts';

export type Args = [nums: number[], start: number, goal: number];

export const MAX_NUMS = 1000;
export const MAX_SAFE = 1000;
export const MAX_SIZE = 1e9;

const isSafe = (value: number): boolean => value >= 0 && value <= MAX_SAFE;

export const resultsOf = (value: number, num: number): number[] => [
  value + num,
  value - num,
  value ^ num,
];
const OPERATIONS = ['add', 'subtract', 'xor with'];

/** A value that jams the calculator leads nowhere, so it is a state only if it is the goal. */
export const calculator = (...[nums, start, goal]: Args): StateSpace<number> => ({
  starts: [start],
  next(value) {
    const results = new Set<number>();
    for (const num of nums) {
      for (const result of resultsOf(value, num)) {
        if (isSafe(result) || result === goal) results.add(result);
      }
    }
    return results;
  },
  isGoal: (value) => value === goal,
  key: (value) => value,
});

/** The number line is drawn only as far as the search needs, so that small inputs stay readable. */
function lineLength(...[nums, start, goal]: Args): number {
  const reached = [...bfs(calculator(nums, start, goal)).visits.values()].map(({ state }) => state);
  return largest([...reached, goal].filter(isSafe)) + 1;
}

function look(value: number, start: number, goal: number): Cell {
  if (value === start) return { tone: 'accent', text: `S ${value}` };
  if (value === goal) return { tone: 'good', text: isSafe(goal) ? `G ${value}` : 'G' };
  return { tone: 'open', text: String(value) };
}

export default {
  calling: functionCall(
    'minimumOperations',
    {
      nums: list(int(-MAX_SIZE, MAX_SIZE), [1, MAX_NUMS], { distinct: true }),
      start: int(0, MAX_SAFE),
      goal: int(-MAX_SIZE, MAX_SIZE),
    },
    int32(),
  ),
  rules: [{ text: '`start` and `goal` differ.', holds: (_nums, start, goal) => start !== goal }],
  // Three million results cost a sound search with strings for keys about 9e9.
  gasLimit: 2.4e10,
  picture(nums, start, goal) {
    const values = times(lineLength(nums, start, goal), (value) => value);
    if (!isSafe(goal)) values.push(goal);
    return stripScene(
      values.map((value) => look(value, start, goal)),
      values.length < 250 ? 10 : 50,
    );
  },
  search: {
    space: calculator,
    unit: 'operation',
    label: (value) => String(value),
    move(from, to, nums) {
      const num = nums.find((each) => resultsOf(from, each).includes(to))!;
      return `${OPERATIONS[resultsOf(from, num).indexOf(to)]} ${num}`;
    },
    place: (value, ...args) => (isSafe(value) ? value : lineLength(...args)),
  },
} satisfies Definition<Args, number>;
