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
import { SCALES, thinnest } from '../../kit/scales.ts';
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

/** Factors by which one coordinate is multiplied, before the other is added, to make a point's key. */
const FACTORS = [
  ...times(27, (power) => 2 ** (power + 4)),
  ...times(9, (power) => [0, 1, 3, 5, 7, 9].map((more) => 10 ** (power + 1) + more)).flat(),
  ...[31, 37, 131, 200_000, 200_005, 998_244_353, 2 * FARTHEST],
];

/** The first two have one key. The third is a corner too, or else the second is inside. */
function sameKey(factor: number): number[][][] {
  const low = -Math.floor(factor / 2);
  const pair = [
    [0, low + factor],
    [1, low],
  ];
  const around = [
    [-1, -FARTHEST],
    [FARTHEST, -FARTHEST],
  ];
  return [
    [...pair, [0, low]],
    [...pair, ...around],
  ];
}

/** Three along an edge have one key, and the middle one comes last. */
const sameKeyOnEdge = (factor: number): number[][] => [
  [0, factor],
  [2, -factor],
  [1, 0],
  [0, 0],
];

/** A convex arc, which the last nail takes off the stack whole. */
const hiddenArc = (n: number): number[][] => [...times(n, (x) => [x, x * x]), [n, -FARTHEST]];

/** As they are, and with x and y exchanged. */
const onBothAxes = (pairs: number[][]): StdioArgs[] => [
  at(...pairs),
  at(...pairs.map(([x, y]) => [y, x])),
];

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
    'by a hair at each scale': () =>
      SCALES.flatMap((reach) =>
        [reach, -reach].map((x) => nailing([...thinnest(reach), { x, y: -x }])),
      ),
    'packed keys that collide': () =>
      [
        ...FACTORS.flatMap(sameKey),
        ...FACTORS.filter((factor) => factor <= FARTHEST).map(sameKeyOnEdge),
      ].flatMap(onBothAxes),
    'joined keys that collide': () =>
      [1, -1].flatMap((sign) =>
        onBothAxes([
          [sign, 112],
          [sign * 11, 12],
          [sign * 111, 2],
        ]),
      ),
    'an arc that one nail hides': () =>
      [20, 100, 1500]
        .map(hiddenArc)
        .flatMap((arc) => [arc, arc.map(([x, y]) => [-x, -y])])
        .flatMap(onBothAxes),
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
