import { type Conclusion, int, layoutOf, numeral, stdioDefinition } from '../../kit/index.ts';
import { COORDINATE, gcd, planeScene, type Point, turn } from '../../kit/plane.ts';

type Test = Record<`${'x' | 'y'}${1 | 2 | 3}`, number>;

export interface Input {
  tests: Test[];
}

export const MOST = 100_000;

export const layout = layoutOf(
  't / tests: t × (x1 y1 x2 y2 x3 y3)',
  {
    t: int(1, MOST),
    x1: COORDINATE,
    y1: COORDINATE,
    x2: COORDINATE,
    y2: COORDINATE,
    x3: COORDINATE,
    y3: COORDINATE,
  },
  { answers: { each: 'tests', noun: 'test' } },
);

const pointsOf = ({ x1, y1, x2, y2, x3, y3 }: Test): [Point, Point, Point] => [
  { x: x1, y: y1 },
  { x: x2, y: y2 },
  { x: x3, y: y3 },
];

const wordFor = (side: number): string => (side > 0 ? 'LEFT' : side < 0 ? 'RIGHT' : 'TOUCH');

/** Heading up, left is where x is smaller. Heading towards greater x, left is above. */
const sideByHeight = ({ x1, y1, x2, y2, x3, y3 }: Test): number =>
  x1 === x2
    ? (x1 - x3) * Math.sign(y2 - y1)
    : (y3 - y1 - ((y2 - y1) * (x3 - x1)) / (x2 - x1)) * Math.sign(x2 - x1);

const isSmall = (test: Test): boolean => Object.values(test).every((at) => Math.abs(at) <= 1000);

/** Of the line at `x3`, exactly, such as `2 + 1/3`. */
function heightOf({ x1, y1, x2, y2, x3 }: Test): string {
  const run = BigInt(Math.abs(x2 - x1));
  const top = BigInt(y1) * run + BigInt(Math.sign(x2 - x1) * (y2 - y1)) * BigInt(x3 - x1);
  const rest = ((top % run) + run) % run;
  const common = BigInt(gcd(Number(rest), Number(run)));
  const [whole, fraction] = [(top - rest) / run, `${rest / common}/${run / common}`];
  if (rest === 0n) return String(whole);
  return whole === 0n ? fraction : `${whole} + ${fraction}`;
}

function conclude({ tests }: Input): Conclusion {
  const test = tests.at(-1)!;
  const { x1, y1, x2, y2, x3, y3 } = test;
  const side = turn(...pointsOf(test));
  const lead = tests.length > 1 ? `In test ${numeral(tests.length)} the` : 'The';
  const course =
    x1 === x2
      ? `straight ${y2 > y1 ? 'up' : 'down'} along x = ${x1}. Point 3 has x = ${x3}`
      : `towards ${x2 > x1 ? 'greater' : 'smaller'} x, and at x = ${x3} it has y = ${heightOf(test)}. Point 3 has y = ${y3}`;
  const height = x1 === x2 ? '' : `${side * (x2 - x1) > 0 ? 'above' : 'below'} the line, `;
  const place = side === 0 ? 'on the line' : `${height}on the ${side > 0 ? 'left' : 'right'}`;
  return {
    text: `${lead} line runs ${course}, so it lies ${place}.`,
    scene: planeScene(pointsOf(test), { names: ['1', '2', '3'], line: [0, 1], marked: [2] }),
  };
}

export default stdioDefinition<Input>({
  layout,
  rules: [
    {
      text: 'In each test, points 1 and 2 differ.',
      holds: ({ tests }) => tests.every(({ x1, y1, x2, y2 }) => x1 !== x2 || y1 !== y2),
    },
  ],
  solve: ({ tests }) => tests.map((test) => wordFor(turn(...pointsOf(test)))),
  solveSlowly: ({ tests }) =>
    tests.every(isSmall) ? tests.map((test) => wordFor(sideByHeight(test))) : undefined,
  conclude,
});
