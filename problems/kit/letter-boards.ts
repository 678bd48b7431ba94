/** For problems that spell words along paths on a board. A place is as in grids.ts. */
import type { Random } from '../../judge/base/random.ts';
import { indices } from '../../judge/base/sequences.ts';
import { cellAt, EIGHT_WAYS, lastPlace, neighbours, showPlace } from './grids.ts';
import { fillGrid } from './mazes.ts';

export type Board = string[][];

/** Such as `boardOf('ab cd')`. */
export const boardOf = (rows: string): Board => rows.split(' ').map((row) => [...row]);

export const anyBoard = (random: Random, height: number, width: number, alphabet: string): Board =>
  fillGrid(height, width, () => random.pick(alphabet));

/** A path that spells the word or, if none does, the longest start of it. */
export function longestTrail(board: Board, word: string): number[] {
  const letters = board.flat();
  const around = letters.map((_, place) => neighbours(board, place));
  const path: number[] = [];
  let best: number[] = [];
  function extend(places: number[]): void {
    if (path.length > best.length) best = [...path];
    for (const place of places) {
      if (best.length === word.length) return;
      if (letters[place] !== word[path.length] || path.includes(place)) continue;
      path.push(place);
      extend(around[place]);
      path.pop();
    }
  }
  extend(indices(letters.length));
  return best;
}

export const showTrail = (board: Board, trail: number[]): string =>
  trail.map((place) => showPlace(board, place)).join(' → ');

/** The letters along a random walk of up to `length` cells. */
function walk(
  random: Random,
  board: Board,
  length: number,
  onward: (place: number, path: number[]) => number[],
): string {
  const path = [random.int(0, lastPlace(board))];
  while (path.length < length) {
    const places = onward(path.at(-1)!, path);
    if (places.length === 0) break;
    path.push(random.pick(places));
  }
  return path.map((place) => cellAt(board, place)).join('');
}

/** A word that is on the board. It is shorter than `length` if its path gets stuck. */
export const wordOn = (random: Random, board: Board, length: number): string =>
  walk(random, board, length, (place, path) =>
    neighbours(board, place).filter((next) => !path.includes(next)),
  );

/** A word that is on the board, or would be if one rule were bent. */
export function temptingWord(random: Random, board: Board, length: number): string {
  const [width, cells] = [board[0].length, lastPlace(board) + 1];
  const unused = (places: number[], path: number[]): number[] =>
    places.filter((place) => !path.includes(place));
  const wrapping = (place: number): number[] => [
    ...[1, -1, width, -width].map((step) => (place + step + cells) % cells),
    place - (place % width) + ((place + width - 1) % width),
  ];
  return random.pick([
    () => wordOn(random, board, length),
    () => wordOn(random, board, length),
    () => wordOn(random, board, length - 1).slice(0, length - 1) + random.pick(board.flat()),
    () => walk(random, board, length, (place) => neighbours(board, place)),
    () =>
      walk(random, board, length, (place, path) =>
        unused(neighbours(board, place, EIGHT_WAYS), path),
      ),
    () => walk(random, board, length, (place, path) => unused(wrapping(place), path)),
  ])();
}
