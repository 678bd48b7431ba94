import { indices, times } from '../../../judge/base/sequences.ts';

/** The cells in reading order, with 0 for an empty one. */
export type Digits = number[];

export const SIDE = 9;
export const BOX = 3;
export const PLACES = indices(SIDE * SIDE);

/** A house is a row, a column or a box. They are numbered in that order, nine of each. */
export const HOUSES_OF = PLACES.map((place) => {
  const [r, c] = [Math.floor(place / SIDE), place % SIDE];
  return [r, SIDE + c, 2 * SIDE + r - (r % BOX) + Math.floor(c / BOX)];
});
export const HOUSES = times(3 * SIDE, (house) =>
  PLACES.filter((place) => HOUSES_OF[place].includes(house)),
);

/** By bitmask, the digits in it. Bit 0 stands for the digit 1. */
const DIGITS_IN = times(1 << SIDE, (mask) =>
  times(SIDE, (i) => i + 1).filter((digit) => mask & (1 << (digit - 1))),
);
const ALL_DIGITS = DIGITS_IN.length - 1;

/** A board being filled in, which knows the digits that each house still lacks. */
export class Worksheet {
  readonly digits: Digits = PLACES.map(() => 0);
  readonly lacking: number[] = HOUSES.map(() => ALL_DIGITS);

  /** Gives nothing if two clues clash. */
  static from(clues: Digits): Worksheet | undefined {
    const sheet = new Worksheet();
    for (const place of PLACES.filter((at) => clues[at] !== 0)) {
      if (!sheet.options(place).includes(clues[place])) return undefined;
      sheet.toggle(place, clues[place]);
    }
    return sheet;
  }

  options(place: number): number[] {
    if (this.digits[place] !== 0) return DIGITS_IN[0];
    const houses = HOUSES_OF[place];
    return DIGITS_IN[this.lacking[houses[0]] & this.lacking[houses[1]] & this.lacking[houses[2]]];
  }

  /** Writes the digit, or rubs it out again. */
  toggle(place: number, digit: number): void {
    this.digits[place] ^= digit;
    for (const house of HOUSES_OF[place]) this.lacking[house] ^= 1 << (digit - 1);
  }
}

type Entry = [place: number, digit: number];

/**
 * The shortest list of entries of which one must be right, or nothing if the board is full. Looking
 * at the places for a digit, as well as the digits for a place, keeps sparse boards quick.
 */
function narrowestChoice(sheet: Worksheet): Entry[] | undefined {
  let best: Entry[] | undefined;
  for (const place of PLACES) {
    if (sheet.digits[place] !== 0) continue;
    const options = sheet.options(place);
    if (!best || options.length < best.length) best = options.map((digit) => [place, digit]);
    if (best.length <= 1) return best;
  }
  if (!best) return undefined;

  const options = PLACES.map((place) => sheet.options(place));
  for (const [house, places] of HOUSES.entries()) {
    for (const digit of DIGITS_IN[sheet.lacking[house]]) {
      const homes = places.filter((place) => options[place].includes(digit));
      if (homes.length < best.length) best = homes.map((place) => [place, digit]);
      if (best.length <= 1) return best;
    }
  }
  return best;
}

/** Up to `limit` solutions, and how many boards were looked at on the way. */
export function complete(clues: Digits, limit: number): { solutions: Digits[]; reached: number } {
  const solutions: Digits[] = [];
  let reached = 0;

  function fill(sheet: Worksheet): void {
    reached++;
    const choice = narrowestChoice(sheet);
    if (!choice) solutions.push([...sheet.digits]);
    for (const [place, digit] of choice ?? []) {
      if (solutions.length === limit) return;
      sheet.toggle(place, digit);
      fill(sheet);
      sheet.toggle(place, digit);
    }
  }

  const sheet = Worksheet.from(clues);
  if (sheet) fill(sheet);
  return { solutions, reached };
}

export const hasOneSolution = (clues: Digits): boolean => complete(clues, 2).solutions.length === 1;
