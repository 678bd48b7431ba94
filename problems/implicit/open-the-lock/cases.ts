import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { solve } from '../../../judge/problem/reference.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_DEADENDS, START, turns } from './definition.ts';

const anyCode = (random: Random): string => times(4, () => random.int(0, 9)).join('');

/** A code exactly `distance` turns from the start when nothing is in the way. */
function codeAt(random: Random, distance: number): string {
  const spins = [0, 0, 0, 0];
  for (let i = 0; i < distance; i++) spins[random.pick(indices(4).filter((w) => spins[w] < 5))]++;
  return spins.map((spin) => (random.chance(0.5) ? spin : (10 - spin) % 10)).join('');
}

const wallAround = (codes: string[]): string[] =>
  [...new Set(codes.flatMap(turns))].filter((code) => !codes.includes(code));

/** A winding path from the start that never touches itself, so that it has no short cut. */
function corridor(random: Random, length: number): string[] {
  const path = [START];
  while (path.length <= length) {
    const onward = turns(path.at(-1)!).filter(
      (code) => !path.includes(code) && turns(code).filter((c) => path.includes(c)).length === 1,
    );
    if (onward.length === 0) break;
    path.push(random.pick(onward));
  }
  return path;
}

/** Blocks one shortest path after another, until the answer has grown. */
function forceDetour(random: Random, distance: number): Args {
  const args: Args = [[], codeAt(random, distance)];
  for (;;) {
    const { path } = solve(definition, args);
    if (!path || path.length - 1 > distance) return args;
    args[0].push(random.pick(path.slice(1, -1)));
  }
}

function scatter(random: Random, count: number, target: string, make = anyCode): Args {
  const deadends: string[] = [];
  while (deadends.length < count) {
    const code = make(random);
    if (code !== target && code !== START) deadends.push(code);
  }
  return [deadends, target];
}

/**
 * A few codes with dead ends all round, which keeps the search small however far it winds. The
 * target is one of them, or lies just beyond the wall.
 */
function walledRoom(random: Random): Args {
  const wheels = random.shuffle(indices(4)).slice(random.int(0, 2));
  const room = [START];
  for (let left = random.int(3, 22); left > 0; left--) {
    const from = random.chance(0.85) ? room.at(-1)! : random.pick(room);
    const next = turns(from)[2 * random.pick(wheels) + random.int(0, 1)];
    if (!room.includes(next)) room.push(next);
  }
  const wall = random.shuffle(wallAround(room));
  return [wall, random.chance(0.8) ? room.at(-1)! : random.pick(turns(wall[0]))];
}

/** A near target, with a few dead ends about it. The start may be one, and they may repeat. */
const nearTarget = (random: Random): Args => [
  times(random.int(0, 8), () => codeAt(random, random.chance(0.04) ? 0 : random.int(1, 2))),
  codeAt(random, random.pick([0, 1, 1, 2, 2])),
];

export default {
  examples: [
    {
      args: [['0201', '0101', '0102', '1212', '2002'], '0202'],
      expected: 6,
      note: 'Four turns would do on a free lock, but every such route meets a dead end. Stepping aside on another wheel, and back again, costs two more.',
    },
    {
      args: [['4444'], '9001'],
      expected: 2,
      note: 'Wheels wrap, so the first wheel reaches 9 in one turn down.',
    },
    {
      args: [['1000', '9000', '0100', '0900', '0010', '0090', '0001', '0009'], '0033'],
      expected: -1,
      note: 'All eight first turns jam the lock.',
    },
  ],
  presets: [{ title: 'The whole lock', args: [[], '5555'] }],
  groups: {
    small: (random) =>
      steered(definition, {
        count: 2000,
        draws: 2300,
        draw: () => (random.chance(0.7) ? walledRoom(random) : nearTarget(random)),
      }),
    edges: (random) => [
      [[], START],
      [turns(START), START],
      [[START], '0001'],
      [[START], '8888'],
      [['0001', '0001', '0001'], '0002'],
      [[...scatter(random, MAX_DEADENDS - 1, '0010')[0], START], '0010'],
      ...turns(START).map((code): Args => [[], code]),
    ],
    'open lock': (random) => [
      ...times(24, (i): Args => [[], codeAt(random, 2 + (i % 4))]),
      ...[6, 7, 8, 9, 10, 11, 12, 14, 16, 19, 20].map((distance): Args => [
        [],
        codeAt(random, distance),
      ]),
    ],
    'crowded start': (random) =>
      times(60, (i) =>
        scatter(random, 2 + i, codeAt(random, random.int(2, 4)), () =>
          codeAt(random, random.int(1, 3)),
        ),
      ),
    'one way out': (random) =>
      turns(START).map((exit) => [
        turns(START).filter((code) => code !== exit),
        codeAt(random, random.int(2, 3)),
      ]),
    'forced detours': (random) => times(36, (i) => forceDetour(random, 2 + (i % 3))),
    corridors: (random) =>
      times(45, (i) => {
        const path = corridor(random, 3 + 2 * i);
        while (wallAround(path).length > MAX_DEADENDS) path.pop();
        return [random.shuffle(wallAround(path)), path.at(-1)!];
      }),
    'walled-in start': (random) =>
      times(14, (i) => {
        const room = corridor(random, i);
        const wall = wallAround(room);
        const beyond = wallAround([...room, ...wall]);
        return [wall, random.pick(beyond)];
      }),
    'walled-in target': (random) =>
      times(2, (i) => {
        const target = codeAt(random, 4 + 12 * i);
        return [turns(target), target];
      }),
    'most dead ends': (random) =>
      [3, 4, 5, 6, 8, 11, 15, 18].map((far) => scatter(random, MAX_DEADENDS, codeAt(random, far))),
  },
} satisfies Cases<Args>;
