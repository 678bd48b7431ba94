/** For sliding puzzles, whose solved board has the tiles in order and the gap, 0, last. */
import type { TilesScene } from '../scene.ts';
import { chunks, sum } from '../sequences.ts';

/** In reading order. */
export type Tiles = number[];

export function slidingBoard(width: number) {
  const apart = (a: number, b: number): number =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const directions = { [-width]: 'up', [width]: 'down', [-1]: 'left', [1]: 'right' };

  return {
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
