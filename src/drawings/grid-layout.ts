import type { GridScene } from '../../judge/problem/scene.ts';

/** Of a larger grid, only a window of this many cells a side is drawn. */
const WINDOW = { wide: 100, thin: 16 };
/** A long grid with no more than this across gets the small window, or it would be a hairline. */
const THIN = 4;
const FULL_CELL = 28;
const LONGEST_SIDE = 440;
const READABLE_CELL = 17;
/** The size of a landmark's text. A few may overflow their cells, but many would be a blur. */
export const LETTER = 11;
const FEW_LANDMARKS = 24;

export interface GridLayout {
  width: number;
  height: number;
  cell: { width: number; height: number };
  /** Whether cells are large enough for text. */
  readable: boolean;
  /** The places in the window. */
  places: number[];
  /** A cell's top left corner, unless it lies outside the window. */
  corner(place: number): [x: number, y: number] | undefined;
  /** Says which part is drawn, where that is not all. */
  note?: string;
}

export function layOutGrid({ cells, width: columns, current = 0 }: GridScene): GridLayout {
  const rows = Math.ceil(cells.length / columns);
  const side =
    Math.min(rows, columns) <= THIN && Math.max(rows, columns) > LONGEST_SIDE / READABLE_CELL
      ? WINDOW.thin
      : WINDOW.wide;
  // It moves in half-window jumps, so that the picture mostly stands still.
  const windowStart = (at: number, length: number) =>
    Math.max(0, Math.min(length - side, (Math.round(at / (side / 2)) - 1) * (side / 2)));
  const [top, left] = [
    windowStart(Math.floor(current / columns), rows),
    windowStart(current % columns, columns),
  ];
  const [shownRows, shownColumns] = [Math.min(rows, side), Math.min(columns, side)];

  const span = (noun: string, first: number, count: number) =>
    count === 1 ? `${noun} ${first}` : `${noun}s ${first}–${first + count - 1}`;

  const places = [];
  for (let r = top; r < top + shownRows; r++) {
    for (let c = left; c < left + shownColumns && r * columns + c < cells.length; c++)
      places.push(r * columns + c);
  }
  const height = Math.min(FULL_CELL, Math.floor(LONGEST_SIDE / Math.max(shownRows, shownColumns)));
  const readable = height >= READABLE_CELL;
  const letters = readable ? Math.max(...places.map((place) => cells[place].text?.length ?? 0)) : 0;
  const cell = { height, width: Math.max(height, Math.ceil(height * (0.28 * letters + 0.3))) };
  const note =
    places.length < cells.length
      ? `${span('row', top, shownRows)}, ${span('column', left, shownColumns)}`
      : undefined;

  const width = Math.max(shownColumns * cell.width + 4, note ? 230 : 0);
  const margin = (width - shownColumns * cell.width) / 2;

  return {
    width,
    height: shownRows * cell.height + (note ? 22 : 4),
    cell,
    readable,
    places,
    note,
    corner(place) {
      const [r, c] = [Math.floor(place / columns) - top, (place % columns) - left];
      const isShown = place < cells.length && r >= 0 && r < shownRows && c >= 0 && c < shownColumns;
      return isShown ? [margin + c * cell.width, 2 + r * cell.height] : undefined;
    },
  };
}

/** In cells too small for text, the start, keys and such still show their first word. */
export function landmarksOf({ cells }: GridScene, { places, cell }: GridLayout) {
  const landmarks = places.flatMap((place) => {
    const { tone, text } = cells[place];
    return text && tone !== 'open' && tone !== 'wall' ? [{ place, text: text.split(' ')[0] }] : [];
  });
  const fit = cell.height >= LETTER && landmarks.every(({ text }) => text.length === 1);
  return fit || landmarks.length <= FEW_LANDMARKS ? landmarks : [];
}
