import { readInput } from '../../../judge/problem/layout/read.ts';
import {
  allLists,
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
  gcd,
  type Point,
  sliver,
  turn,
  withoutRepeats,
} from '../../kit/plane.ts';
import definition, { type Input, layout, MOST } from './definition.ts';

const nailing = (points: Point[]): StdioArgs =>
  caseOf(layout, { points: withoutRepeats(points) } satisfies Input);

const at = (...pairs: number[][]): StdioArgs => nailing(pairs.map(([x, y]) => ({ x, y })));

/** Steps in all different directions, taken in order of angle, go round a polygon that has only corners. */
function allCorners(random: Random, n: number): StdioArgs {
  // About three in five of the pairs in a square have no common factor.
  const reach = Math.ceil(Math.sqrt(n / 2.4)) + 1;
  const range = times(2 * reach + 1, (value) => value - reach);
  const steps = allLists(range, 2)
    .filter(([x, y]) => gcd(x, y) === 1)
    .map(([x, y]) => ({ x, y }))
    .sort(byAngle);
  const scale = Math.floor(FARTHEST / (reach * steps.length));
  let [x, y] = [0, 0];
  const corners = steps.map((step) => ({ x: (x += scale * step.x), y: (y += scale * step.y) }));
  return nailing(random.shuffle(corners).slice(0, n));
}

/** The middle point of a sliver is inside the hull by a hair, as all the others lie on its side. */
function barelyInside(random: Random, n: number): StdioArgs {
  const [a, middle, b] = sliver(random).map(({ x, y }) => ({ x: x - FARTHEST, y: y - FARTHEST }));
  const points = [a, middle, b];
  while (points.length < n) {
    const point = anyPoint(random);
    if (turn(a, b, point) === turn(a, b, middle)) points.push(point);
  }
  return nailing(random.shuffle(points));
}

/** Crowded points have many in line. Stretching and shearing keeps them so. */
function crowded(random: Random, scale: number, shear: number): StdioArgs {
  const points = times(random.int(5, 14), () => anyPoint(random, 2));
  const moved = points.map(({ x, y }) => ({ x: scale * x, y: scale * y + shear * x }));
  return nailing(scale > 1 ? anywhere(random, moved) : moved);
}

export default {
  examples: [
    {
      args: at([0, 1], [2, 2], [5, 0], [4, 4], [3, 1], [1, 4]),
      expected: '4\n0 1\n5 0\n4 4\n1 4\n',
      note: 'The band passes the nails at (2, 2) and (3, 1) without touching them.',
    },
    {
      args: at([0, 2], [4, 0], [0, 0], [1, 1], [2, 2], [0, 4]),
      expected: '5\n0 0\n4 0\n2 2\n0 4\n0 2\n',
      note: 'The hull is a triangle, but the nails at (0, 2) and (2, 2) lie on its edges, and count too.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, {
      items: 160,
      small: 1100,
      adjust: ([text]) => nailing(readInput(layout, text).points as unknown as Point[]),
    }),
    crowded: (random) =>
      steered(definition, { count: 600, draws: 700, draw: () => crowded(random, 1, 0) }),
    'crowded, and far apart': (random) =>
      steered(definition, {
        count: 150,
        draws: 170,
        draw: () => crowded(random, random.int(1e8, 2e8), random.int(0, 2e8)),
      }),
    'inside or outside by a hair': (random) =>
      times(150, () =>
        nailing(random.shuffle([...anywhere(random, sliver(random)), anyPoint(random)])),
      ),
    'around the square': (random) =>
      [4, 6, 10, 20, 60].map((n) => nailing(random.shuffle(aroundTheSquare(random, n)))),
    'all corners': (random) => [40, 80, 160, 320].map((n) => allCorners(random, n)),
  },
  large: {
    'the most corners': (random) => allCorners(random, MOST),
    'the most nails along four edges': (random) =>
      nailing(random.shuffle(aroundTheSquare(random, MOST))),
    'the most nails, and one inside by a hair': (random) => barelyInside(random, MOST),
  },
} satisfies Cases<StdioArgs>;
