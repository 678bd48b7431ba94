import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { neighbours } from '../../kit/grids.ts';
import {
  fillGrid,
  mapGrid,
  maze,
  openGrid,
  rotateHalf,
  serpentine,
  spiral,
  transpose,
} from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import { anySides, everyGridUpTo, terrain } from '../../kit/terrain.ts';
import definition, { type Args, EMPTY, FRESH, MAX_SIDE, ROTTEN } from './definition.ts';

const drawn = (...rows: string[]): Args => [rows.map((row) => [...row].map(Number))];

/** A maze's walls become empty slots, and its corridors oranges. `rotten` holds places. */
const packed = (walls: number[][], rotten: number[]): Args => [
  mapGrid(walls, (wall, r, c) =>
    rotten.includes(r * walls[0].length + c) ? ROTTEN : wall ? EMPTY : FRESH,
  ),
];

const infected = (random: Random, walls: number[][], count: number): Args =>
  packed(walls, random.shuffle(indices(walls.length * walls[0].length)).slice(0, count));

const fourWaysRound = ([crate]: Args): Args[] =>
  [crate, transpose(crate)].flatMap((rows): Args[] => [[rows], [rotateHalf(rows)]]);

/** A line of oranges that never touches itself, rotten at one end. More tries make it longer. */
function chain(random: Random, side: number, tries: number): Args {
  const layout = openGrid(side, side);
  const around = times(side * side, (place) => neighbours(layout, place));
  let best = [random.int(0, side * side - 1)];
  for (let tried = 0; tried < tries; tried++) {
    const line = best.toReversed().slice(0, random.int(1, best.length));
    const taken = new Set(line);
    const isClear = (place: number) =>
      !taken.has(place) && around[place].filter((other) => taken.has(other)).length === 1;
    for (let onward; (onward = around[line.at(-1)!].filter(isClear)).length > 0;) {
      line.push(random.pick(onward));
      taken.add(line.at(-1)!);
    }
    if (line.length >= best.length) best = line;
  }
  return packed(
    mapGrid(layout, (_, r, c) => Number(!best.includes(r * side + c))),
    [best[0]],
  );
}

function smallCrate(random: Random): Args {
  const [height, width] = anySides(random, 7).map((side) => Math.min(side, MAX_SIDE));
  const rotten = times(random.pick([1, 1, 2, 2, 3, 4, 7]), () => random.int(0, height * width - 1));
  return packed(terrain(random, height, width), rotten);
}

export default {
  examples: [
    {
      args: drawn('2110', '0101', '0111'),
      expected: 6,
      note: 'The mould goes right, down twice, right twice and up. The orange at (1, 3) is the last to rot: it touches (0, 2) only at a corner.',
    },
    {
      args: drawn('21111', '11012'),
      expected: 2,
      note: 'The mould starts from both ends. After one minute, only (0, 2), (0, 3) and (1, 1) are fresh, and each has a rotten neighbour.',
    },
    {
      args: drawn('120', '101', '001'),
      expected: -1,
      note: 'Empty slots keep the two oranges on the right fresh for ever.',
    },
  ],
  presets: [
    { title: 'Three patches meet', args: packed(openGrid(8, 10), [11, 28, 64]) },
    { title: 'A slow spiral', args: packed(spiral(7, 7), [0]) },
  ],
  groups: {
    small: (random) => [
      ...everyGridUpTo(4, [EMPTY, FRESH, ROTTEN]).map((crate): Args => [crate]),
      ...steered<Args, number>(definition, {
        count: 2400,
        draws: 4200,
        draw: () => smallCrate(random),
        kindOf({ expected, reached }, crate) {
          const oranges = crate.flat().filter((slot) => slot !== EMPTY);
          const sources = oranges.filter((slot) => slot === ROTTEN).length;
          return [expected, Math.min(sources, 4), Math.min(oranges.length - reached!, 3)];
        },
      }),
    ],
    'a kind is missing': (random) =>
      [[EMPTY], [FRESH], [ROTTEN], [EMPTY, FRESH], [EMPTY, ROTTEN], [FRESH, ROTTEN]].flatMap(
        (kinds) =>
          [random.int(2, 5), MAX_SIDE].map((height): Args => [
            fillGrid(height, MAX_SIDE, () => random.pick(kinds)),
          ]),
      ),
    'one row or column': () =>
      ['2111111111', '2111111112', '2111111101', '2120111112'].flatMap((row) =>
        fourWaysRound(drawn(row)),
      ),
    mazes: (random) =>
      times(40, (i) =>
        infected(
          random,
          maze(random, random.int(3, MAX_SIDE), random.int(3, MAX_SIDE)),
          1 + (i % 3),
        ),
      ),
    // Each side of the divide has its own mould, and so its own finishing time.
    'two compartments': (random) =>
      times(16, (i) => {
        const width = random.int(2, MAX_SIDE);
        const parts = times(2, () => infected(random, openGrid(random.int(1, 4), width), 1)[0]);
        return fourWaysRound([[...parts[0], times(width, () => EMPTY), ...parts[1]]])[i % 4];
      }),
    // The survivor touches other oranges at its corners only.
    'one survivor': (random) =>
      [0, 9, 90, 99, ...times(8, () => random.int(0, 99))].map((survivor) => {
        const layout = openGrid(MAX_SIDE, MAX_SIDE);
        const moat = neighbours(layout, survivor);
        const walls = mapGrid(layout, (_, r, c) => Number(moat.includes(r * MAX_SIDE + c)));
        return packed(walls, [(survivor + 55) % MAX_SIDE ** 2]);
      }),
    'long chains': (random) =>
      times(48, (i) => chain(random, 5 + Math.min(5, i >> 2), i < 44 ? 2 + (i % 11) ** 2 : 15_000)),
    largest: () =>
      [openGrid, serpentine, spiral].flatMap((make) =>
        fourWaysRound(packed(make(MAX_SIDE, MAX_SIDE), [0])),
      ),
  },
} satisfies Cases<Args>;
