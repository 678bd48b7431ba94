/** For sliding puzzles, whose solved board has the tiles in order and the gap, 0, last. */
import type { Random } from '../../judge/base/random.ts';
import { chunks, sum, times } from '../../judge/base/sequences.ts';
import type { TilesScene } from '../../judge/problem/scene.ts';
import { bestFirst } from '../../judge/search/best-first.ts';
import { pathTo, type StateSpace } from '../../judge/search/space.ts';

/** In reading order. */
export type Tiles = number[];

export function slidingBoard(width: number) {
  const apart = (a: number, b: number): number =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const directions = { [-width]: 'up', [width]: 'down', [-1]: 'left', [1]: 'right' };

  return {
    /** The rows and columns between two places. */
    apart,

    slides(tiles: Tiles): Tiles[] {
      const gap = tiles.indexOf(0);
      const places = [gap - width, gap - 1, gap + 1, gap + width];
      return places
        .filter((at) => at in tiles && apart(at, gap) === 1)
        .map((at) => tiles.with(gap, tiles[at]).with(at, 0));
    },

    isSolved: (tiles: Tiles): boolean =>
      tiles.every((tile, at) => tile === (at + 1) % tiles.length),

    /** A slide up or down carries a tile past `width - 1` others, and a slide sideways past none. */
    isSolvable(tiles: Tiles): boolean {
      const order = tiles.filter((tile) => tile !== 0);
      const swaps = sum(
        order.map((tile, i) => order.slice(i).filter((later) => later < tile).length),
      );
      const rowsBelowGap = Math.floor((tiles.length - 1 - tiles.indexOf(0)) / width);
      return (swaps + rowsBelowGap * (width - 1)) % 2 === 0;
    },

    manhattan: (tiles: Tiles): number =>
      sum(tiles.map((tile, at) => (tile === 0 ? 0 : apart(at, tile - 1)))),

    /** The part of a `Search` that puts boards into words and pictures. */
    telling: {
      unit: 'slide',
      label: (tiles: Tiles): string =>
        chunks(tiles, width)
          .map((row) => row.join(tiles.length > 10 ? ' ' : ''))
          .join('/'),
      move(from: Tiles, to: Tiles): string {
        const gap = from.indexOf(0);
        return `slide ${to[gap]} ${directions[gap - to.indexOf(0)]}`;
      },
      scene: (tiles: Tiles): TilesScene => ({ kind: 'tiles', rows: chunks(tiles, width) }),
    },
  };
}

type Space = StateSpace<Tiles>;

/** Turns a sound search into one that a learner might write. */
export type Flaw = (space: Space) => Space;

/** A* that never goes back to a board, even by a shorter way. */
export const keepingFirstWay: Flaw = (space) => {
  const seen = new Set(space.starts.map(space.key));
  return {
    ...space,
    next(from) {
      const fresh = [...space.next(from)].filter((to) => !seen.has(space.key(to)));
      for (const to of fresh) seen.add(space.key(to));
      return fresh;
    },
  };
};

/** A* that measures along the flattened board, and so overestimates. */
export const measuringFlat: Flaw = (space) => ({
  ...space,
  estimate: (tiles) => sum(tiles.map((tile, at) => (tile === 0 ? 0 : Math.abs(at + 1 - tile)))),
});

/** For square boards, which are too many to list: their A* search, and ways to choose among them. */
export function squareBoard(side: number) {
  const board = slidingBoard(side);
  const solved: Tiles = times(side * side, (at) => (at + 1) % (side * side));
  const lastTwoSwapped = solved.with(-3, solved.length - 1).with(-2, solved.length - 2);

  const spaceFrom = (tiles: Tiles): Space => ({
    starts: board.isSolvable(tiles) ? [tiles] : [],
    next: board.slides,
    isGoal: board.isSolved,
    key: (state) => String.fromCharCode(...state),
    estimate: board.manhattan,
  });

  const beside = solved.map((_, gap) =>
    board.slides(solved.with(-1, 1).with(gap, 0)).map((next) => next.indexOf(0)),
  );

  /** The end of a random walk that never steps straight back. */
  function walked(random: Random, from: Tiles, steps: number): Tiles {
    const tiles = [...from];
    let [gap, lastGap] = [tiles.indexOf(0), -1];
    for (let step = 0; step < steps; step++) {
      const place = random.pick(beside[gap].filter((at) => at !== lastGap));
      [tiles[gap], tiles[place]] = [tiles[place], 0];
      [gap, lastGap] = [place, gap];
    }
    return tiles;
  }

  /** The first `wanted` board at the end of a walk from the solved one. */
  function scrambled(random: Random, steps: number, wanted: (tiles: Tiles) => boolean): Tiles {
    for (;;) {
      const tiles = walked(random, solved, steps);
      if (wanted(tiles)) return tiles;
    }
  }

  const movesIn = (space: Space): number | undefined => bestFirst(space).goal?.dist;

  return {
    ...board,
    solved,
    spaceFrom,
    walked,
    scrambled,
    argsOf: (tiles: Tiles): [board: number[][]] => [chunks(tiles, side)],

    /** Every board that needs at most this many moves. */
    within(moves: number): Tiles[] {
      const { visits } = bestFirst({
        ...spaceFrom(solved),
        isGoal: () => false,
        estimate: undefined,
        bound: moves,
      });
      return [...visits.values()].filter(({ dist }) => dist <= moves).map(({ state }) => state);
    },

    /** A board that needs exactly this many moves. */
    boardAt: (random: Random, moves: number): Tiles =>
      scrambled(random, moves, (tiles) => movesIn(spaceFrom(tiles)) === moves),

    /** A board within this many moves on which each flawed search takes a longer way. */
    trap: (random: Random, moves: number, ...flaws: Flaw[]): Tiles =>
      scrambled(random, moves, (tiles) => {
        const fewest = movesIn(spaceFrom(tiles));
        return flaws.every((flaw) => movesIn(flaw(spaceFrom(tiles))) !== fewest);
      }),

    /** A* whose estimate counts the gap as a tile. A `weight` just under 1 breaks ties the other way. */
    countingGap:
      (weight = 1): Flaw =>
      (space) => ({
        ...space,
        estimate: (tiles) =>
          weight * (board.manhattan(tiles) + board.apart(tiles.indexOf(0), tiles.length - 1)),
      }),

    /** Swapping any two tiles makes a solvable board unsolvable. */
    spoilt(random: Random, tiles: Tiles): Tiles {
      const [a, b] = random.shuffle(tiles.filter((tile) => tile !== 0));
      return tiles.with(tiles.indexOf(a), b).with(tiles.indexOf(b), a);
    },

    /** For reduction: the boards along a solution, or else the simplest board that has none. */
    simplerBoards(space: Space): Tiles[] {
      const { goal } = bestFirst(space);
      return goal ? pathTo(goal).slice(1).reverse() : [lastTwoSwapped];
    },
  };
}
