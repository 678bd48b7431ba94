import {
  allLists,
  caseOf,
  type Cases,
  chunks,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { anyPoint, anywhere, FARTHEST, type Point, sliver } from '../../kit/plane.ts';
import { SCALES, thinnest } from '../../kit/scales.ts';
import definition, { type Input, layout, MOST } from './definition.ts';

const asking = (rows: number[][]): StdioArgs =>
  caseOf(layout, {
    tests: rows.map(([x1, y1, x2, y2, x3, y3]) => ({ x1, y1, x2, y2, x3, y3 })),
  } satisfies Input);

const rowOf = (points: Point[]): number[] => points.flatMap(({ x, y }) => [x, y]);

const everyTestOver = (values: number[]): number[][] =>
  allLists(values, 6).filter(([x1, y1, x2, y2]) => x1 !== x2 || y1 !== y2);

const nearMiss = (random: Random, reach?: number): number[] =>
  rowOf(anywhere(random, random.shuffle(sliver(random, reach))));

/** Point 3 is beyond an end in two tests out of three. */
function inLine(random: Random, reach: number): number[] {
  const step = { x: random.int(1, reach), y: random.int(0, reach) };
  const most = Math.floor(FARTHEST / reach);
  const places = random.shuffle([0, random.int(1, most), -random.int(1, most)]);
  const points = places.map((place) => ({ x: place * step.x, y: place * step.y }));
  return rowOf(anywhere(random, points));
}

const closeCall = (random: Random): number[] =>
  random.chance(0.6) ? nearMiss(random) : inLine(random, 10 ** random.int(0, 8));

/** The cross product is `width * height`, or its negative. */
const rightAngle = (random: Random, width: number, height: number): number[] =>
  rowOf(
    anywhere(random, [
      { x: 0, y: 0 },
      { x: width, y: 0 },
      { x: 0, y: height },
    ]),
  );

export default {
  examples: [
    {
      args: asking([
        [0, 0, 4, 2, 3, -1],
        [0, 0, 4, 2, 6, 3],
        [0, 0, 4, 2, 1, 3],
      ]),
      expected: 'RIGHT\nTOUCH\nLEFT\n',
      note: 'One course passes three buoys. The second lies on the line, though beyond point 2.',
    },
    {
      args: asking([[4, 2, 0, 0, 1, 3]]),
      expected: 'RIGHT\n',
      note: 'The ship sails the same line the other way, so left and right change places.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1000, items: 200 }),
    'every test on a tiny grid': () => chunks(everyTestOver([-1, 0, 1]), 2).map(asking),
    'at the limits': () =>
      chunks(everyTestOver([-FARTHEST, FARTHEST - 1, FARTHEST]), 4).map(asking),
    'near misses': (random) =>
      times(400, (i) => asking([nearMiss(random, i % 2 ? undefined : 10 ** random.int(1, 9))])),
    'in line': (random) => times(200, () => asking([inLine(random, 10 ** random.int(0, 8))])),
    'the thinnest and the widest at each scale': () =>
      SCALES.map((reach) => {
        const [a, b, c] = thinnest(reach);
        const corner = { x: reach, y: -reach };
        return asking(
          [
            [a, b, c],
            [a, c, b],
            [c, a, b],
            [a, corner, c],
            [a, c, corner],
          ].map(rowOf),
        );
      }),
    'products that wrap round to zero': (random) =>
      [2 ** 16, 2 ** 30, 998_244_353, 1e9 + 7, 1e9 + 9].map((width) =>
        asking([1, 2 ** 15, 2 ** 16, 2 ** 30].map((height) => rightAngle(random, width, height))),
      ),
    'many tests': (random) =>
      [250, 500, 1000, 2000].map((t) => asking(times(t, () => closeCall(random)))),
  },
  large: {
    'the most close calls': (random) => asking(times(MOST, () => closeCall(random))),
    'the most tests, anywhere': (random) =>
      asking(times(MOST, () => rowOf(times(3, () => anyPoint(random))))),
    'the most tests, on a tiny grid': (random) => {
      const tests = everyTestOver([-2, 0, 1, 2]);
      return asking(times(MOST, () => random.pick(tests)));
    },
  },
} satisfies Cases<StdioArgs>;
