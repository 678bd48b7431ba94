import type { Random } from '../../../judge/base/random.ts';
import { permutations, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bfs } from '../../../judge/search/bfs.ts';
import { bred, withCellChanged } from '../../kit/breeding.ts';
import { placesWhere, rowAndColumn } from '../../kit/grids.ts';
import { fillGrid, mapGrid, maze, rotateHalf, scattered, transpose } from '../../kit/mazes.ts';
import definition, { type Args, MAX_SIDE, pushes } from './definition.ts';

type Rows = string[][];

/** Crate and porter have over 2^16 pairs of places here, and a search of them all still passes. */
const HALL_SIDE = 17;

const plan = (...lines: string[]): Args => [lines.map((line) => [...line])];
const room = (height: number, width: number): Rows => fillGrid(height, width, () => '.');
const drawn = (walls: number[][]): Rows => mapGrid(walls, (wall) => (wall ? '#' : '.'));

const marked = (rows: Rows, place: number, mark: string): Rows =>
  mapGrid(rows, (cell, r, c) => (r * rows[0].length + c === place ? mark : cell));

/** Puts each mark on a free cell, or on a wall if none is left. */
function anywhere(random: Random, rows: Rows, marks: string): Rows {
  const places = [...'.#'].flatMap((kind) =>
    random.shuffle(placesWhere(rows, (cell) => cell === kind)),
  );
  return [...marks].reduce((result, mark, i) => marked(result, places[i], mark), rows);
}

/** One of the eight ways to turn and mirror a plan. */
function turned(random: Random, rows: Rows): Args {
  const changes = [transpose<string>, rotateHalf<string>, (all: Rows) => all.toReversed()];
  return [changes.reduce((result, change) => (random.chance(0.5) ? change(result) : result), rows)];
}

/** For a plan with no target: the free cell that takes the most pushes, if the crate can reach any. */
function hardestCell(rows: Rows): { place: number; dist: number } | undefined {
  const cells = rows.flat();
  const met = new Set<number>();
  let hardest;
  for (const { state, dist } of bfs(pushes(rows)).visits.values()) {
    if (cells[state.crate] === '.' && !met.has(state.crate)) hardest = { place: state.crate, dist };
    met.add(state.crate);
  }
  return hardest;
}

function withHardestTarget(random: Random, rows: Rows): Rows {
  const hardest = hardestCell(rows);
  return hardest ? marked(rows, hardest.place, 'T') : anywhere(random, rows, 'T');
}

/** Random rooms are dull, so this adds and removes walls, and keeps each change that is no easier. */
function puzzle(random: Random, height: number, width: number, changes: number): Args {
  let rows = drawn(scattered(random, height, width, 0.25));
  const centre = (height >> 1) * width + (width >> 1);
  rows = anywhere(random, marked(rows, centre, 'B'), 'S');
  for (let [i, best] = [0, 0]; i < changes; i++) {
    const place = random.pick(placesWhere(rows, (cell) => '.#'.includes(cell)));
    const changed = marked(rows, place, rows.flat()[place] === '#' ? '.' : '#');
    const dist = hardestCell(changed)?.dist ?? 0;
    if (dist >= best) [rows, best] = [changed, dist];
  }
  return [withHardestTarget(random, rows)];
}

/** The porter is on the wrong side. To pass the crate, push it out into the room and bring it back. */
function thereAndBack(random: Random, corridor: number, roomWidth: number): Args {
  const crate = random.int(2, corridor - 1);
  const side = '#'.repeat(corridor) + '.'.repeat(roomWidth);
  const middle = `T${'S'.padStart(crate - 1, '.')}B`.padEnd(corridor + roomWidth, '.');
  return turned(random, plan(side, middle, side)[0]);
}

/**
 * The crate comes to a crossing from the top, and can be brought back to it from the left and the
 * right. Only its last arrival, from the room below, lets the porter push it up to the target.
 */
function crossing(random: Random): Args {
  const [left, right] = [random.int(2, 4), random.int(2, 4)];
  const line = (middle: string, sides = '#'): string =>
    sides.repeat(left - 1) + middle + sides.repeat(right - 1);
  const shaft = (cells: string): string[] => [...cells].map((cell) => line(`#${cell}#`));
  const [rows] = plan(
    ...shaft('TSB'.padEnd(random.int(3, 5), '.')),
    ...times(2, () => line('...', '.')),
    ...shaft('.'.repeat(random.int(1, 4))),
    ...times(3, () => line('...')),
  );
  return turned(random, rows);
}

/** A track that runs to and fro, with a niche at each bend so that the porter can get behind the crate. */
function switchback(height: number, width: number, pitch = 3): Rows {
  const rows = fillGrid(height, width, (): string => '#');
  for (let r = 1; r < height; r += pitch) {
    const isRightward = r % (2 * pitch) === 1;
    const column = (along: number): number => (isRightward ? along : width - 1 - along);
    const dig = (row: number, along: number): void => {
      if (row < height) rows[row][column(along)] = '.';
    };
    for (let along = 0; along < width - 1; along++) dig(r, along);
    if (r > 1) dig(r - 1, 0);
    dig(r - 1, width - 3);
    for (let row = r - 1; row < r + pitch; row++) dig(row, width - 2);
  }
  [rows[1][0], rows[1][1]] = 'SB';
  return rows;
}

/** The crate stands in the way out of a maze, which the porter must first walk through. */
function longWalk(random: Random, height: number, width: number): Args {
  const rows = [...drawn(maze(random, height, width)), ...fillGrid(2, width, (): string => '#')];
  const column = 2 * random.int(0, (width - 1) / 2);
  [rows[height][column], rows[height + 1][column]] = 'BT';
  return turned(random, anywhere(random, rows, 'S'));
}

/** The porter must walk the whole of every odd row to get to the crate. */
function snake(height: number, width: number): Rows {
  const door = (r: number): number => (r % 4 === 0 ? 0 : width - 1);
  const rows = fillGrid(height, width, (r, c): string => (r % 2 || c === door(r) ? '.' : '#'));
  const last = door(height - 2);
  [rows[0][0], rows[height - 2][last], rows[height - 1][last]] = 'SBT';
  return rows;
}

/** A crate against a side can seldom move, so it starts away from them where there is room. */
function smallRoom(random: Random): Args {
  if (random.chance(0.08)) return thereAndBack(random, random.int(3, 4), 2);
  const [height, width] = [random.int(2, 4), random.int(3, 5)];
  const crate = random.int(1, Math.max(1, height - 2)) * width + random.int(1, width - 2);
  const rows = marked(drawn(scattered(random, height, width, random.int(2, 4) / 10)), crate, 'B');
  return turned(random, anywhere(random, rows, 'ST'));
}

/** Adds or removes a wall, or moves the porter or the target. */
function varied(random: Random, rows: Rows): Args {
  if (random.chance(0.5))
    return [withCellChanged(random, rows, (cell) => (cell === '.' ? '#' : '.'))];
  const mark = random.pick('STT');
  return [
    mapGrid(anywhere(random, rows, '?'), (cell) =>
      cell === '?' ? mark : cell === mark ? '.' : cell,
    ),
  ];
}

/** How many pushes there are beyond those of a straight way. */
function detourOf(rows: Rows, places: number[]): number {
  const [[r1, c1], [r2, c2]] = [places[0], places.at(-1)!].map((at) => rowAndColumn(rows, at));
  return places.length - 1 - Math.abs(r1 - r2) - Math.abs(c1 - c2);
}

export default {
  examples: [
    {
      args: plan('S...', '.B..', '...T'),
      expected: 3,
      note: 'Push the crate right twice. Then walk round to stand above it, which is free, and push it down.',
    },
    {
      args: plan('##...', 'TSB..', '##...'),
      expected: 4,
      note: 'The crate blocks the way. Push it right once, walk round it, and push it left three times.',
    },
    {
      args: plan('.B.', 'S..', '.T.'),
      expected: -1,
      note: 'The crate can slide along the top edge, but the porter can never stand above it.',
    },
  ],
  presets: [
    { title: 'Out and back', args: plan('##....#', 'T#.#...', '.SB....', '..##..#') },
    {
      title: 'Round the bends',
      args: plan('###..#', 'SB...#', '####.#', '#..#..', '#.....', '#.####', '#T####'),
    },
  ],
  groups: {
    small: (random) =>
      bred(random, definition, {
        // Each state costs several walks through the room, so there are few cases, all cramped.
        count: 750,
        tries: 3000,
        mostStates: 14,
        draw: () => smallRoom(random),
        vary: (rows) => varied(random, rows),
        kindOf({ path, visits }, rows) {
          if (path.length === 0) return [Math.min(visits.size, 10)];
          const places = path.map(({ crate }) => crate);
          return [places.length, detourOf(rows, places), new Set(places).size, visits.size >> 2];
        },
      }),
    'three cells': () =>
      permutations([...'SBT']).flatMap((cells): Args[] => [[[cells]], [transpose([cells])]]),
    'rows and columns': (random) =>
      ['SB.T', 'S.BT', 'T.BS', 'B.ST', 'S.TB', 'SB.#T', 'S.#BT'].flatMap((pattern): Args[] => {
        const line = [...pattern.replace('.', '.'.repeat(MAX_SIDE + 1 - pattern.length))];
        return [[[line]], [transpose([line])], turned(random, [[...pattern]])];
      }),
    puzzles: (random) =>
      times(60, (i) => puzzle(random, random.int(4, 7), random.int(5, 7), 10 + (i >> 1))),
    // One new wall often leaves the crate a way to the target, but the porter none to get behind it.
    'spoilt puzzles': (random) =>
      times(24, () => [anywhere(random, puzzle(random, 5, 6, 12)[0], '#')]),
    'there and back': (random) => times(20, (i) => thereAndBack(random, 3 + (i % 13), 2 + (i % 4))),
    crossings: (random) => times(8, () => crossing(random)),
    // Two-digit rows and columns make carelessly joined keys collide.
    'large mazes': (random) =>
      times(12, () => {
        const walls = maze(random, random.int(13, MAX_SIDE), random.int(13, MAX_SIDE), 0.15);
        return [withHardestTarget(random, anywhere(random, drawn(walls), 'SB'))];
      }),
    'long walks': (random) => times(12, (i) => longWalk(random, i < 3 ? 5 : 17, i < 3 ? 5 : 19)),
    switchbacks: (random) =>
      [
        ...times(12, (i) => switchback(5 + i, random.int(7, MAX_SIDE))),
        ...times(3, () => switchback(MAX_SIDE, MAX_SIDE)),
      ].map((rows) => turned(random, withHardestTarget(random, rows))),
    // Joined with no separator, (1, 12) and (11, 2) are one key. The crate or the porter needs both.
    'rows 1 and 11': (random) =>
      times(2, () => [
        withHardestTarget(
          random,
          switchback(random.int(13, MAX_SIDE), random.int(16, MAX_SIDE), 5),
        ),
        snake(2 * random.int(7, 10), random.int(14, MAX_SIDE)),
      ])
        .flat()
        .flatMap((rows): Args[] => [
          [rows],
          [rows.map((row) => row.toReversed())],
          [transpose(rows)],
        ]),
    // The target lies behind a bend with no room to turn, so every position is tried in vain.
    'open hall': (random) => {
      const rows = room(HALL_SIDE, HALL_SIDE);
      [rows[0][0], rows[0][1], rows[2][0]] = 'T##';
      rows[random.int(5, 12)][random.int(5, 12)] = 'B';
      return [turned(random, anywhere(random, rows, 'S'))];
    },
    'across the hall': (random) => {
      const rows = room(HALL_SIDE, HALL_SIDE);
      [rows[1][1], rows[HALL_SIDE - 1][HALL_SIDE - 1]] = 'BT';
      return [turned(random, anywhere(random, rows, 'S'))];
    },
  },
} satisfies Cases<Args>;
