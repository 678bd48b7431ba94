import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { search } from '../../../judge/problem/reference.ts';
import type { Key } from '../../../judge/search/space.ts';
import { allLists, steered } from '../../kit/small-cases.ts';
import definition, { type Amounts, type Args, gcd, MAX_LITRES } from './definition.ts';

/** Jugs whose sizes share `factor`, and a target that fits and is `offset` short of a multiple. */
function sharing(random: Random, factor: number, offset: number): Args {
  const most = Math.min(12, Math.floor(MAX_LITRES / factor));
  const [x, y] = times(2, () => random.int(1, most));
  return [x * factor, y * factor, random.int(1, Math.min(x + y, most)) * factor - offset];
}

/** Every total that a search meets when it tells states apart by `key`, the soonest first. */
function totalsMet(x: number, y: number, key: (amounts: Amounts) => Key = String): Set<number> {
  const { visits } = search<Amounts>({ ...definition.search.space(x, y, Infinity), key });
  const totals = [...visits.values()].map(({ state: [a, b] }) => a + b);
  return new Set(totals.filter((total) => total >= 1 && total <= MAX_LITRES));
}

const slowestTarget = (x: number, y: number): Args => [x, y, [...totalsMet(x, y)].at(-1)!];

/** A target that can be measured, but is lost when `key` takes two states for one. */
function lostTo(random: Random, x: number, y: number, key: (amounts: Amounts) => Key): Args[] {
  const [met, step] = [totalsMet(x, y, key), gcd(x, y)];
  const possible = times(Math.floor(Math.min(x + y, MAX_LITRES) / step), (i) => (i + 1) * step);
  const lost = possible.filter((total) => !met.has(total));
  return lost.length > 0 ? [[x, y, random.pick(lost)]] : [];
}

const joined = ([a, b]: Amounts): Key => `${a}${b}`;
const packed = ([a, b]: Amounts): Key => a * 1000 + b;

export default {
  examples: [
    {
      args: [4, 7, 1],
      expected: true,
      note: 'Fill the small jug and pour it into the large one, twice. Only 3 litres fit the second time, so 1 stays behind. Now empty the large jug.',
    },
    {
      args: [6, 9, 4],
      expected: false,
      note: 'Whatever you do, each jug holds a multiple of 3 litres.',
    },
    { args: [2, 7, 9], expected: true, note: 'Fill both jugs. Their water counts together.' },
  ],
  presets: [{ title: 'A long way round', args: [11, 13, 12] }],
  groups: {
    small: (random) => [
      ...allLists(
        times(11, (i) => i + 1),
        2,
      ).flatMap(([x, y]) => times(x + y + 2, (i): Args => [x, y, i + 1])),
      ...steered(definition, {
        count: 500,
        draws: 1000,
        draw(): Args {
          const [x, y] = random.shuffle([random.int(1, 30), random.int(12, 30)]);
          return [x, y, random.int(1, x + y + 2)];
        },
        kindOf: ({ expected }, x, y, target) => [expected, gcd(x, y), target > x, target > y],
      }),
    ],
    limits: () =>
      [1, MAX_LITRES].flatMap((x) =>
        [1, MAX_LITRES].flatMap((y) => [1, 2, MAX_LITRES].map((target): Args => [x, y, target])),
      ),
    'about both full': (random) =>
      times(10, (i) => {
        const [x, y] = times(2, () => random.int(1, 4 + 2 * i * i));
        return [-1, 0, 1, gcd(x, y)].map((extra): Args => [x, y, x + y + extra]);
      }).flat(),
    'one jug full': (random) =>
      times(12, (i) => {
        const [x, y] = times(2, () => random.int(1, MAX_LITRES));
        return [x, y, i % 2 ? x : y];
      }),
    'equal jugs': (random) =>
      times(12, (i) => {
        const size = random.int(2, 300);
        return [size, size, [size >> 1, size, 2 * size, 3 * size][i % 4]];
      }),
    'common factor': (random) => times(40, (i) => sharing(random, random.int(2, 4 + 4 * i), 0)),
    'off the common factor': (random) =>
      times(45, (i) => {
        const factor = random.int(2, 4 + 4 * i);
        return sharing(random, factor, random.int(1, factor - 1));
      }),
    'most steps': (random) => [
      ...times(20, (i) => slowestTarget(random.int(2, 9 + 5 * i), random.int(2, 9 + 5 * i))),
      slowestTarget(MAX_LITRES - 1, MAX_LITRES),
      slowestTarget(MAX_LITRES, MAX_LITRES - 3),
      slowestTarget(1, MAX_LITRES),
      slowestTarget(MAX_LITRES, 1),
    ],
    'large jugs': (random) => [
      [MAX_LITRES - 2, MAX_LITRES, MAX_LITRES - 1],
      ...times(10, (): Args => [
        random.int(300, MAX_LITRES),
        random.int(300, MAX_LITRES),
        random.int(1, MAX_LITRES),
      ]),
    ],
    'joined keys collide': (random) =>
      times(150, () => lostTo(random, random.int(1, 130), random.int(1, 130), joined))
        .flat()
        .slice(0, 16),
    'packed keys collide': (random) =>
      times(6, () => lostTo(random, random.int(1, MAX_LITRES), MAX_LITRES, packed))
        .flat()
        .flatMap(([x, y, target]): Args[] => [
          [x, y, target],
          [y, x, target],
        ]),
  },
} satisfies Cases<Args>;
