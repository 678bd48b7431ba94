import { readInput } from '../../../judge/problem/layout/read.ts';
import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  steered,
  times,
} from '../../kit/index.ts';
import {
  anyPoint,
  anywhere,
  aroundTheSquare,
  byAngle,
  FARTHEST,
  type Point,
  sliver,
  withoutRepeats,
} from '../../kit/plane.ts';
import definition, { doCross, type Input, layout, MOST } from './definition.ts';

const fencing = (corners: Point[]): StdioArgs => caseOf(layout, { corners } satisfies Input);

const through = (...pairs: number[][]): StdioArgs => fencing(pairs.map(([x, y]) => ({ x, y })));

/** Turning round the stretch between two edges that cross makes the fence shorter, so this ends. */
function untangled(points: Point[]): Point[] {
  const corners = withoutRepeats(points);
  const n = corners.length;
  for (let isTangled = true; isTangled;) {
    isTangled = false;
    for (let i = 0; i < n; i++) {
      for (let j = i + 2; j < n; j++) {
        if (!doCross(corners[i], corners[i + 1], corners[j], corners[(j + 1) % n])) continue;
        corners.splice(i + 1, j - i, ...corners.slice(i + 1, j + 1).reverse());
        isTangled = true;
      }
    }
  }
  return corners;
}

const star = (random: Random, n: number): Point[] => times(n, () => anyPoint(random)).sort(byAngle);

/** A corridor that winds inwards. The sum grows far past 64 bits on the way in, and falls on the way out. */
function spiral(random: Random, n: number): Point[] {
  const step = random.int(1000, FARTHEST / MOST);
  const wall = (inset: number) =>
    times(n / 2, (at) => {
      const reach = FARTHEST - (at + inset) * step;
      return { x: at % 4 === 0 || at % 4 === 3 ? -reach : reach, y: at % 4 < 2 ? -reach : reach };
    });
  return [...wall(0), ...wall(2).reverse()];
}

const bothWays = (corners: Point[]): StdioArgs[] => [corners, corners.toReversed()].map(fencing);

export default {
  examples: [
    {
      args: through([1, 1], [4, 1], [2, 4]),
      expected: '9\n',
      note: 'The triangle has a base of 3 and a height of 3, so its area is 4.5.',
    },
    {
      args: through([0, 0], [0, 4], [2, 1], [4, 4], [4, 0]),
      expected: '20\n',
      note: 'A square of area 16 has lost a dent of area 6. The surveyor walked the other way round.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, {
      items: 64,
      small: 1700,
      adjust: ([text]) => fencing(untangled(readInput(layout, text).corners as unknown as Point[])),
    }),
    'small and far away': (random) =>
      steered(definition, {
        count: 200,
        draw: () => {
          const corners = untangled(times(random.int(3, 9), () => anyPoint(random, 4)));
          return fencing(anywhere(random, corners));
        },
      }),
    slivers: (random) => times(50, () => fencing(anywhere(random, sliver(random)))),
    'the whole square': (random) => [4, 5, 9].flatMap((n) => bothWays(aroundTheSquare(random, n))),
    spirals: (random) => [8, 14, 24, 60].flatMap((n) => bothWays(spiral(random, n))),
    stars: (random) => [60, 120, 240, 480].map((n) => fencing(star(random, n))),
  },
  large: {
    'the most corners, clockwise': (random) => fencing(star(random, MOST).reverse()),
    'the largest area': (random) => fencing(aroundTheSquare(random, MOST)),
    'the largest area, less a half': (random) => {
      const [{ x, y }, ...rest] = aroundTheSquare(random, MOST - 1);
      return fencing([{ x: x + 1, y }, ...rest, { x, y: y + 1 }]);
    },
    'the longest spiral': (random) => fencing(spiral(random, MOST)),
  },
} satisfies Cases<StdioArgs>;
