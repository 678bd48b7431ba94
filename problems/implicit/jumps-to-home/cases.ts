import type { Random } from '../../../judge/base/random.ts';
import { indices, largest, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { search } from '../../../judge/problem/reference.ts';
import type { StateSpace } from '../../../judge/search/space.ts';
import { assortment, bred, edited, lateSteps, type Outcome } from '../../kit/breeding.ts';
import definition, {
  type Args,
  type Frog,
  lastUsefulStone,
  MAX_FORBIDDEN,
  MAX_VALUE,
} from './definition.ts';

type Space = StateSpace<Frog>;
type Flaw = (space: Space, args: Args) => Partial<Space>;

function scattered(random: Random, reach: number, count: number, longestJump = reach): Args {
  const x = random.int(1, reach);
  const free = times(reach, (i) => i + 1).filter((stone) => stone !== x);
  const [a, b] = times(2, () => random.int(1, longestJump));
  return [random.shuffle(free).slice(0, count), a, b, x];
}

/** Moves home to the stone that takes most jumps, if the frog can leave stone 0 at all. */
function farthestHome([forbidden, a, b, x]: Args): Args {
  const space = definition.search.space(forbidden, a, b, MAX_VALUE);
  const { visits } = search<Frog>({ ...space, isGoal: () => false });
  const stones = [...new Set([...visits.values()].map(({ state: [stone] }) => stone))];
  const reach = Math.max(x, ...forbidden);
  return [forbidden, a, b, stones.findLast((stone) => stone > 0 && stone <= reach) ?? x];
}

/** Up to `count` small inputs on which a search with this flaw gets another answer. */
function* exposing(random: Random, count: number, flaw: Flaw): Generator<Args> {
  for (let [tries, found] = [0, 0]; tries < 4000 && found < count; tries++) {
    const args = scattered(random, random.int(4, 20), random.int(1, 3));
    const space = definition.search.space(...args);
    const flawed = { ...space, ...flaw(space, args) };
    if (search<Frog>(space).goal?.dist === search<Frog>(flawed).goal?.dist) continue;
    found++;
    yield args;
  }
}

const stoppingAt =
  (bound: (...args: Args) => number): Flaw =>
  (space, args) => ({
    next: (frog) => [...space.next(frog)].filter(([stone]) => stone <= bound(...args)),
  });

const justShort = stoppingAt((...args) => lastUsefulStone(...args) - 1);

const forgetsDirection: Flaw = () => ({ key: ([stone]) => stone });

const backTwice: Flaw = (space) => ({ next: ([stone]) => space.next([stone, false]) });

/** The same puzzle, with every number multiplied by as much as the limits allow. */
function stretched([forbidden, a, b, x]: Args): Args {
  const factor = Math.floor(MAX_VALUE / Math.max(...forbidden, a, b, x));
  return [forbidden.map((stone) => stone * factor), a * factor, b * factor, x * factor];
}

/** Most puzzles have no way home by chance, so home is often moved to where the frog can get. */
function smallPuzzle(random: Random): Args {
  const reach = random.pick([6, 12, 20, 30, 50]);
  const [a, b] = times(2, () => random.int(1, random.chance(0.7) ? reach >> 1 : reach));
  const paint = times(random.pick([1, 2, 2, 3, 4, reach >> 2]), () => random.int(1, reach));
  const forbidden = [...new Set(paint)];
  let [stone, home] = [0, random.int(0, reach)];
  for (let jumps = random.int(0, 16); jumps > 0 && !paint.includes(stone + a); jumps--) {
    stone += a;
    if (stone >= b && !paint.includes(stone - b)) stone -= b;
    if (stone <= reach) home = stone;
  }
  return [forbidden, a, b, home];
}

function varied(random: Random, ...[forbidden, a, b, x]: Args): Args {
  const stone = random.int(1, lastUsefulStone(forbidden, a, b, x) - a);
  return random.pick<Args>([
    [edited(random, forbidden, stone), a, b, x],
    [[...forbidden, stone], a, b, x],
    [forbidden, a, b, stone],
    [forbidden, a, b, Math.abs(x + a - b)],
  ]);
}

/** How long the route is, how far out it goes, and by which jumps it comes second to a stone. */
function routeKind(outcome: Outcome<Frog>, ...[forbidden, a, b, x]: Args) {
  const { path, visits } = outcome;
  if (path.length === 0) return [Math.min(visits.size >> 1, 12), Math.sign(a - b)];
  const top = largest(path.map(([stone]) => stone));
  const late = lateSteps(outcome, ([stone]) => stone);
  return [
    Math.floor(2 * Math.log2(path.length)),
    [x, x + b, x + a + b, largest(forbidden) + a + b].filter((bound) => top > bound).length,
    assortment(late.map((step) => `${path[step - 1][1]} ${path[step][1]}`)),
  ];
}

export default {
  examples: [
    {
      args: [[1], 4, 3, 5],
      expected: 3,
      note: 'The frog can go 0 → 4 → 8 → 5, passing its home and coming back.',
    },
    {
      args: [[5, 7], 3, 1, 1],
      expected: -1,
      note: 'The frog gets to 3 and then 2, but may not jump back again to 1. To land on 1 it would have to reach 2 by a forward jump, from -1.',
    },
    {
      args: [[4], 2, 1, 5],
      expected: 4,
      note: 'Stone 4 is wet, so the frog steps back to get onto the odd stones: 0 → 2 → 1 → 3 → 5.',
    },
  ],
  presets: [{ title: 'Far past home', args: [[4], 5, 6, 3] }],
  groups: {
    small: (random) =>
      bred(random, definition, {
        count: 3000,
        tries: 9000,
        draw: () => smallPuzzle(random),
        vary: (...args) => varied(random, ...args),
        kindOf: routeKind,
      }),
    limits: () => [
      [[1], 1, 1, 0],
      [[MAX_VALUE], MAX_VALUE, MAX_VALUE, 0],
      [[1], 1, 1, MAX_VALUE],
      [[1], MAX_VALUE, MAX_VALUE, MAX_VALUE],
      [[1], MAX_VALUE, 1, MAX_VALUE - 1],
      [[MAX_VALUE], 1, 1, MAX_VALUE - 1],
      [[MAX_VALUE], 1, MAX_VALUE, MAX_VALUE - 1],
    ],
    'already home': (random) => times(4, (i) => [scattered(random, 9, 1 + i)[0], 1 + i, 2, 0]),
    'farthest home': (random) =>
      times(50, (i) => farthestHome(scattered(random, 8 + 3 * i, 1 + (i % 5), 5 + i))),
    'direction matters': (random) => exposing(random, 28, forgetsDirection),
    'tempting second jump back': (random) => exposing(random, 16, backTwice),
    'far past home': (random) =>
      exposing(
        random,
        14,
        stoppingAt((_forbidden, a, b, x) => x + a + b),
      ),
    'far past the paint': (random) =>
      exposing(
        random,
        10,
        stoppingAt((forbidden, a, b) => Math.max(...forbidden) + a + b),
      ),
    'needs the last useful stone': (random) =>
      [...exposing(random, 12, justShort)].flatMap((args) => [args, stretched(args)]),
    // The first jump back is onto paint, which sends the frog out to three jumps from the start.
    'highest routes': (random) =>
      [MAX_VALUE - 1, ...times(4, () => random.int(1400, MAX_VALUE - 1))].flatMap((a): Args[] => [
        [[a - 1], a, a + 1, a + 1],
        [[a - 1], a, a + 1, a - 2],
      ]),
    'longest routes': (random) => [
      farthestHome([[1], MAX_VALUE, MAX_VALUE - 1, MAX_VALUE]),
      farthestHome([[MAX_VALUE], MAX_VALUE - 1, MAX_VALUE, 1]),
      ...times(8, () => farthestHome(scattered(random, MAX_VALUE, 1))),
    ],
    'large numbers': (random) => times(20, (i) => scattered(random, MAX_VALUE, 1 + (i % 5))),
    'most paint': (random) => [
      [indices(MAX_FORBIDDEN).map((i) => 2 * i + 1), 2, 1, MAX_VALUE],
      [indices(MAX_FORBIDDEN).map((i) => 2 * i + 1), 26, 34, MAX_VALUE],
      ...times(8, (i) => farthestHome(scattered(random, MAX_VALUE, MAX_FORBIDDEN >> (i >> 1)))),
    ],
  },
} satisfies Cases<Args>;
