import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import {
  acyclicPairs,
  diamonds,
  inLine,
  inRing,
  MAX_COURSES,
  type Plan,
  planGroups,
  scrambled,
  smallPlans,
} from '../../kit/prerequisites.ts';
import definition, { MAX_PAIRS } from './definition.ts';

export default {
  examples: [
    {
      args: [
        4,
        [
          [1, 0],
          [2, 0],
          [3, 1],
          [3, 2],
        ],
      ],
      expected: true,
      note: 'Take 0, then 1 and 2, then 3. Two ways lead from 0 to 3, but none leads back.',
    },
    {
      args: [
        5,
        [
          [1, 0],
          [3, 2],
          [4, 3],
          [2, 4],
        ],
      ],
      expected: false,
      note: 'Courses 0 and 1 can be taken. But 2 waits for 4, which waits for 3, which waits for 2.',
    },
    { args: [2, [[1, 1]]], expected: false, note: 'Course 1 waits for itself.' },
  ],
  presets: [
    { title: 'Two courses a term', args: [8, diamonds(4)] },
    {
      title: 'Stuck halfway',
      args: [
        9,
        [...inLine([0, 1, 3]), ...inLine([0, 2, 3]), ...inRing([4, 5, 6]), [4, 3], [7, 6], [8, 2]],
      ],
    },
  ],
  groups: {
    small: (random) => smallPlans(definition, random),
    ...planGroups,
    'a course that needs itself': (random) => [
      [1, [[0, 0]]],
      [MAX_COURSES, [[MAX_COURSES - 1, MAX_COURSES - 1]]],
      ...times(150, (i) => {
        const size = 2 + (i % 10);
        const course = random.int(0, size - 1);
        const pairs = acyclicPairs(random, size, random.int(0, 2 * size));
        return scrambled(random, [size, [...pairs, [course, course]]]);
      }),
    ],
    'most pairs': (random) =>
      [160, MAX_COURSES].flatMap((courses): Plan[] => {
        const plan = scrambled(random, [courses, acyclicPairs(random, courses, 2 * MAX_PAIRS)]);
        const pairs = plan[1].slice(0, MAX_PAIRS);
        return [
          [courses, pairs],
          [courses, pairs.with(-1, pairs[0].toReversed())],
        ];
      }),
  },
} satisfies Cases<Plan>;
