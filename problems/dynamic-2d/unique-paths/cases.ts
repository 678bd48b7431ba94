import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { allLists } from '../../kit/small-cases.ts';
import { type Args, hasFewPaths, MAX_SIDE } from './definition.ts';

const gridsUpTo = (side: number): Args[] =>
  (
    allLists(
      times(side, (i) => i + 1),
      2,
    ) as Args[]
  ).filter(([m, n]) => hasFewPaths(m, n));

const SMALL = 7;
const SQUARES = [8, 9, 10, 11, 12, 17];

export default {
  examples: [
    {
      args: [2, 4],
      expected: 4,
      note: 'The one move down can be made in any of the four columns.',
    },
    { args: [4, 5], expected: 35, note: 'Any three of the seven moves can be those that go down.' },
    { args: [1, 1], expected: 1, note: 'Staying put counts as a path.' },
  ],
  groups: {
    small: () => gridsUpTo(SMALL),
    // These stop a slow program before it spends long on the many grids that it can just manage.
    squares: () => SQUARES.map((side): Args => [side, side]),
    large: () =>
      gridsUpTo(MAX_SIDE).filter(
        ([m, n]) => Math.max(m, n) > SMALL && !(m === n && SQUARES.includes(m)),
      ),
  },
  exhaustive: true,
} satisfies Cases<Args>;
