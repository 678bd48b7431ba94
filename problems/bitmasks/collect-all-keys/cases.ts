import type { Random } from '../../../judge/base/random.ts';
import { chunks, indices, permutations, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bfs } from '../../../judge/search/bfs.ts';
import { pathTo, type Visit } from '../../../judge/search/space.ts';
import { bred, lateSteps } from '../../kit/breeding.ts';
import { cellAt, neighbours, placesWhere } from '../../kit/grids.ts';
import {
  mapGrid,
  maze,
  openGrid,
  scattered,
  serpentine,
  spiral,
  staircases,
} from '../../kit/mazes.ts';
import definition, { type Args, DOORS, KEYS, MAX_SIDE } from './definition.ts';

type Walls = number[][];

/** Puts `items[i]` at `places[i]`. */
function draw(walls: Walls, places: number[], items: string[]): Args {
  const cells = mapGrid(
    walls,
    (wall, r, c) => items[places.indexOf(r * walls[0].length + c)] ?? (wall ? '#' : '.'),
  );
  return [cells.map((row) => row.join(''))];
}

/** The open cells that can be reached from `start`, nearest first. */
function flood(walls: Walls, start: number): Visit<number>[] {
  const { visits } = bfs<number>({
    starts: [start],
    next: (place) => neighbours(walls, place).filter((to) => cellAt(walls, to) === 0),
    isGoal: () => false,
    key: (place) => place,
  });
  return [...visits.values()];
}

/** Open cells are used first, and walls only if those run out. */
function anywhere(random: Random, walls: Walls, keys: number): Args {
  const places = [0, 1].flatMap((kind) =>
    random.shuffle(placesWhere(walls, (cell) => cell === kind)),
  );
  return draw(walls, places, ['@', ...KEYS.slice(0, keys), ...DOORS.slice(0, keys)]);
}

/** Each key is no farther from the start than its door, so that all can be gathered. */
function solvable(random: Random, walls: Walls, keys: number): Args {
  const [start, ...rest] = flood(walls, random.pick(placesWhere(walls, (cell) => cell === 0)));
  if (rest.length < 2 * keys) return anywhere(random, walls, keys);
  const chosen = new Set(random.shuffle(rest).slice(0, 2 * keys));
  const places = [start, ...rest.filter((visit) => chosen.has(visit))].map(({ state }) => state);
  const order = random.shuffle(times(2 * keys, (i) => i % keys));
  const items = order.map((pair, i) => (order.indexOf(pair) === i ? KEYS : DOORS)[pair]);
  return draw(walls, places, ['@', ...items]);
}

/** Each key lies at the other end of the corridor from the last, behind that one's door. */
function shuttle(random: Random, walls: Walls, keys: number): Args {
  const corridor = pathTo(flood(walls, 0).at(-1)!);
  const [near, far] = [['@'], [] as string[]];
  random.shuffle(indices(keys)).forEach((pair, i) => {
    (i % 2 === 0 ? far : near).push(KEYS[pair]);
    (i % 2 === 0 ? near : far).push(DOORS[pair]);
  });
  if (random.chance(0.5)) corridor.reverse();
  const places = [...corridor.slice(0, near.length).reverse(), ...corridor.slice(-far.length)];
  return draw(walls, places, [...near, ...far]);
}

/**
 * Keys in the four corners and two more far from those, so that no key is on the way to another.
 * Some 55,000 of the 57,600 states are then reached before the goal.
 */
function farFlung(random: Random): Args {
  const hall = openGrid(MAX_SIDE);
  const last = MAX_SIDE - 1;
  const corners = [0, last].flatMap((r) => [0, last].map((c) => r * MAX_SIDE + c));
  const near = (r: number, c: number): number => r * MAX_SIDE + c + random.int(-1, 1);
  const taken = [near(20, 15), near(14, 8), near(8, 21), ...corners];
  const free = random.shuffle(indices(MAX_SIDE ** 2)).filter((place) => !taken.includes(place));
  return draw(
    hall,
    [...taken, ...free.slice(0, DOORS.length)],
    ['@', ...random.shuffle(KEYS), ...DOORS],
  );
}

const line = (length: number, isRow: boolean): Walls =>
  isRow ? openGrid(1, length) : openGrid(length, 1);

function smallPlan(random: Random): Args {
  const keys = random.pick([1, 2, 2, 2, 3, 3, 3, 4, 5, 6]);
  const short = random.int(1, 4);
  const long = Math.ceil((2 * keys + random.int(2, 9)) / short);
  const [height, width] = random.shuffle([short, long]);
  const walls = scattered(random, height, width, short === 1 ? 0 : 0.2);
  walls[0][0] = 0;
  return (random.chance(0.5) ? solvable : anywhere)(random, walls, keys);
}

function withTwoSwapped(random: Random, rows: string[]): Args {
  const cells = [...rows.join('')];
  const [i, j] = times(2, () => random.int(0, cells.length - 1));
  return [
    chunks(cells.with(i, cells[j]).with(j, cells[i]), rows[0].length).map((row) => row.join('')),
  ];
}

export default {
  examples: [
    {
      args: [['a.@A.', '####b', '...B.']],
      expected: 7,
      note: 'Go two steps left for `a`. Then go four steps right, through door `A`, and one down to `b`. Door `B` never needs to be opened.',
    },
    {
      args: [['b.@a.', 'A###B']],
      expected: 4,
      note: 'No door is in the way. Taking `a` first costs 1 + 3 steps, and taking `b` first costs 2 + 3.',
    },
    {
      args: [['@.Ab', '.###', '.Ba.']],
      expected: -1,
      note: 'Each key lies behind the door that the other one opens.',
    },
  ],
  presets: [
    { title: 'To and fro', args: [['...#b..', '.#.#.#.', '.#@A...', '.#.###B', 'a..Cc..']] },
  ],
  groups: {
    small: (random) =>
      bred(random, definition, {
        count: 2000,
        tries: 3000,
        mostStates: 80,
        draw: () => smallPlan(random),
        vary: (rows) => withTwoSwapped(random, rows),
        kindOf(outcome, rows) {
          const { path, visits } = outcome;
          if (path.length === 0) return [Math.min(visits.size >> 2, 12)];
          const doors = path.filter(({ place }) => DOORS.includes(cellAt(rows, place))).length;
          const late = lateSteps(outcome, ({ place }) => place).length;
          return [path.at(-1)!.mask, Math.min(doors, 3), late >> 1];
        },
      }),
    'three cells': () =>
      permutations(['@', 'a', 'A']).flatMap((cells): Args[] => [[[cells.join('')]], [cells]]),
    'crowded rooms': (random) =>
      times(36, (i) =>
        anywhere(random, scattered(random, random.int(4, 5), random.int(4, 6), 0.1), 4 + (i % 3)),
      ),
    'rows and columns': (random) =>
      times(24, (i) =>
        (i < 16 ? solvable : anywhere)(
          random,
          line(i % 4 < 2 ? MAX_SIDE : random.int(13, MAX_SIDE), i % 2 === 0),
          random.int(1, 6),
        ),
      ),
    'mazes with short cuts': (random) =>
      times(54, (i) =>
        (i % 5 === 0 ? anywhere : solvable)(
          random,
          maze(random, random.int(5, 11), random.int(5, 11), 0.15),
          1 + (i % 6),
        ),
      ),
    // Two-digit rows and columns make carelessly joined keys collide.
    'large mazes': (random) =>
      times(24, (i) =>
        solvable(
          random,
          maze(random, random.int(13, MAX_SIDE), random.int(13, MAX_SIDE), (i % 4) * 0.02),
          1 + (i % 6),
        ),
      ),
    'to and fro': (random) => [
      ...times(12, (i) => shuttle(random, line(MAX_SIDE, i < 6), 1 + (i % 6))),
      ...times(18, (i) => shuttle(random, [serpentine, spiral][i % 2](7 + i, 9 + i), 1 + (i % 6))),
    ],
    'longest walks': (random) =>
      [serpentine(MAX_SIDE, MAX_SIDE), spiral(MAX_SIDE, MAX_SIDE), staircases(MAX_SIDE)].flatMap(
        (walls) => [1, 5, 6].map((keys) => shuttle(random, walls, keys)),
      ),
    'one key shut away': (random) =>
      times(18, (i) => {
        const keys = 1 + (i % 6);
        const [rows] = anywhere(random, openGrid(random.int(3, 5), 5), keys);
        const key = KEYS[i < 6 ? keys - 1 : random.int(0, keys - 1)];
        const door = key.toUpperCase();
        const cleared = rows.map((row) => row.replace(key, '.').replace(door, '.'));
        return [[...cleared, `##${door}##`, `#.${key}.#`]];
      }),
    'open halls': (random) => [
      ...[1, 2, 3].map((keys) => anywhere(random, openGrid(MAX_SIDE, MAX_SIDE), keys)),
      // With the last key in the far corner, nearly every state is reached before it.
      draw(
        openGrid(MAX_SIDE, MAX_SIDE),
        [MAX_SIDE ** 2 - 1, ...random.shuffle(times(12, (i) => (i % 3) * MAX_SIDE + (i % 4)))],
        [...random.shuffle(KEYS), ...DOORS, '@'],
      ),
    ],
    'most states': (random) => times(2, () => farFlung(random)),
  },
} satisfies Cases<Args>;
