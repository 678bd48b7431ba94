import type { Random } from '../../../judge/base/random.ts';
import { chunks, indices, sum, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { type Args, boardOf } from './definition.ts';
import {
  BOX,
  complete,
  type Digits,
  hasOneSolution,
  HOUSES,
  HOUSES_OF,
  PLACES,
  SIDE,
  Worksheet,
} from './solver.ts';

/** The most boards that plain backtracking may meet on a hidden case. */
const PLAIN_BUDGET = 20_000;

const rows = (text: string): string[][] => text.split(' ').map((row) => [...row]);

const SOLVED = rows(
  '274591836 591836274 836274591 745918362 918362745 362745918 459183627 183627459 627459183',
);

function fullBoard(random: Random): Digits {
  const clues = PLACES.map(() => 0);
  // The boxes on a diagonal share no row or column, so each can be filled freely.
  for (const box of [0, 4, 8]) {
    random.shuffle(HOUSES[2 * SIDE + box]).forEach((place, i) => (clues[place] = i + 1));
  }
  return complete(clues, 1).solutions[0];
}

/** Empties each of `places` in turn, unless that would allow a second solution. */
function dig(digits: Digits, places: number[]): Digits {
  return places.reduce((clues, place) => {
    const fewer = clues.with(place, 0);
    return hasOneSolution(fewer) ? fewer : clues;
  }, digits);
}

const clueCount = (digits: Digits): number => digits.filter(Boolean).length;

/** The same puzzle with its fullest rows on top, where they spare plain backtracking the most. */
function fullestFirst(clues: Digits): Digits {
  const byClues = (a: Digits, b: Digits) => clueCount(b) - clueCount(a);
  const bands = chunks(chunks(clues, SIDE), BOX).map((band) => band.sort(byClues).flat());
  return bands.sort(byClues).flat();
}

/** Counts the whole search tree, so that the order in which digits are tried does not matter. */
function suitsPlainSearch(clues: Digits): boolean {
  const sheet = Worksheet.from(clues)!;
  let budget = PLAIN_BUDGET;
  function visit(from: number): void {
    const place = sheet.digits.indexOf(0, from);
    if (--budget < 0 || place < 0) return;
    for (const digit of sheet.options(place)) {
      sheet.toggle(place, digit);
      visit(place);
      sheet.toggle(place, digit);
    }
  }
  visit(0);
  return budget >= 0;
}

/** How many boards the reference meets beyond one for each cell that it fills. */
const wastedSteps = (clues: Digits): number =>
  complete(clues, 2).reached - 1 - sum(clues.map((digit) => Number(digit === 0)));

/** Makes boards until one is fair to plain backtracking. */
function fair(make: () => Digits): Args {
  for (;;) {
    const clues = make();
    if (suitsPlainSearch(clues)) return [boardOf(clues)];
  }
}

const emptied = (random: Random, places: (solution: Digits) => number[]): Args =>
  fair(() => {
    const solution = fullBoard(random);
    return dig(solution, places(solution));
  });

const anyPlaces = (random: Random, count: number): number[] =>
  random.shuffle(PLACES).slice(0, count);

/** No clue is spare. */
const sparse = (random: Random): Digits =>
  fullestFirst(dig(fullBoard(random), random.shuffle(PLACES)));

/** Forced moves run out on it, and a wrong guess takes many steps to show. */
function deceptive(random: Random): Digits {
  for (;;) {
    const clues = sparse(random);
    if (wastedSteps(clues) >= 30) return clues;
  }
}

/**
 * Every empty cell of these has three options or more. Finding such a pattern takes seconds of
 * annealing, so `noEasyCell` rearranges these and does not look for new ones.
 */
const OPEN_PATTERNS = [
  '002400600 000009150 605007000 700006002 500090700 030200000 000032007 000000900 090000306',
  '010000506 000970200 004001000 093004010 000006420 000030900 620000070 700800000 000000009',
  '000100007 307000200 006004080 740305000 000000060 023000005 502000000 000020000 000790600',
  '900000708 000400060 068000001 070080600 500030800 300050004 057000006 000300040 040502000',
].map((text) => rows(text).flat().map(Number));

/** The very first guess is among three digits or more, and the right one is `answer`. */
function noEasyCell(random: Random, pattern: Digits, answer: number): Digits {
  const columns = random
    .shuffle(chunks(indices(SIDE), BOX))
    .flatMap((stack) => random.shuffle(stack));
  const clues = chunks(pattern, SIDE).flatMap((row) => columns.map((column) => row[column]));
  const sheet = Worksheet.from(clues)!;
  const narrowest = PLACES.find((place) => sheet.options(place).length === 3)!;
  const right = complete(clues, 1).solutions[0][narrowest];
  const others = random.shuffle(times(SIDE, (i) => i + 1).filter((digit) => digit !== answer));
  const names = [0, ...others].toSpliced(right, 0, answer);
  return clues.map((digit) => names[digit]);
}

const rowOf = (place: number): number => Math.floor(place / SIDE);
const columnOf = (place: number): number => place % SIDE;

/**
 * Four empty corners of a rectangle, whose two digits could trade places as far as rows and columns
 * can tell. Every clue that forbids it is `overlooked`, and the wrong way round is tried first.
 */
function boxesDecide(random: Random, overlooked: (place: number) => boolean): Args {
  for (;;) {
    const digits = fullBoard(random);
    for (const first of PLACES) {
      for (const last of PLACES.filter((at) => at > first && digits[at] === digits[first])) {
        const across = columnOf(last) - columnOf(first);
        const corners = [first, first + across, last - across, last];
        const [right, wrong, opposite] = corners.map((place) => digits[place]);
        if (wrong !== opposite || wrong > right || across < 0) continue;
        const clashes = corners.flatMap((corner) =>
          HOUSES[HOUSES_OF[corner][2]].filter(
            (at) => digits[at] === right + wrong - digits[corner],
          ),
        );
        if (clashes.every((at) => overlooked(at) && !corners.includes(at))) {
          return [boardOf(digits.map((digit, place) => (corners.includes(place) ? 0 : digit)))];
        }
      }
    }
  }
}

/**
 * Empties cells that share a few digits or a few lines, where they leave each other several options.
 * Cells that are emptied anywhere are mostly forced.
 */
function knotted(random: Random, solution: Digits): Digits {
  const names = [0, ...random.shuffle(times(SIDE, (i) => i + 1))];
  const digits = solution.map((digit) => names[digit]);
  const [mostDigit, band] = [random.int(2, 4), random.int(0, BOX - 1)];
  const isInKnot = random.pick([
    (place: number) => digits[place] <= mostDigit,
    (place: number) => digits[place] > SIDE - mostDigit,
    (place: number) => Math.floor(rowOf(place) / BOX) === band,
    (place: number) => Math.floor(columnOf(place) / BOX) === band,
    () => true,
  ]);
  const empty = random.shuffle(PLACES.filter(isInKnot)).slice(0, random.int(3, 18));
  return digits.map((digit, place) => (empty.includes(place) ? 0 : digit));
}

function smallBoards(random: Random): Args[] {
  const solutions = times(40, () => fullBoard(random));
  return times(2400, () => knotted(random, random.pick(solutions)))
    .filter(hasOneSolution)
    .map((clues) => [boardOf(clues)]);
}

/**
 * Found by annealing. Trying digits upwards, a solver takes 1,724 steps on the first if it also places
 * digits that have one cell left; 23,843 on the second if it fills the cell with the fewest options;
 * and 1,715,900 on the third if it fills cells in order.
 */
const HARDEST = [
  '002000000 004700100 600002008 710000042 000560000 000000609 000094000 100000000 050000300',
  '001400000 600000030 503090000 000005001 300070900 020100080 060021000 000000700 000009205',
  '000001000 004023000 036000007 500000600 000900070 040000920 002060000 010004090 600800003',
];

export default {
  examples: [
    {
      args: [
        rows(
          '.74591836 591836274 836274591 745918362 9183.2745 362745918 459183627 183627459 62745918.',
        ),
      ],
      expected: SOLVED,
      note: 'Three rows lack one digit each: a 2 at the top, a 6 in the middle and a 3 at the bottom.',
    },
    {
      args: [
        rows(
          '......... .91836274 .36274591 .45918362 .18362745 .62745918 .59183627 .83627459 .27459183',
        ),
      ],
      expected: SOLVED,
      note: 'The top row has no clues, but each column after the first lacks just one digit. That leaves a 2 for the corner, and every other row has one cell to fill.',
    },
    {
      args: [
        rows(
          '274591836 591836274 ......... ......... 918362745 362745918 459183627 183627459 627459183',
        ),
      ],
      expected: SOLVED,
      note: 'The first column lacks a 7 and an 8. The top left box has its 7 already, so the 8 goes above and the 7 below. The boxes settle the other columns in the same way.',
    },
  ],
  groups: {
    small: smallBoards,
    'already full': (random) => [emptied(random, () => [])],
    'one empty cell': (random) => [0, 8, 40, 72, 80].map((place) => emptied(random, () => [place])),
    'an empty row, column or box': (random) =>
      [0, 8, 9, 17, 18, 22, 26].map((house) =>
        emptied(random, () => [...HOUSES[house], ...anyPlaces(random, 35)]),
      ),
    'a digit with no clue': (random) =>
      [1, 5, 9].map((digit) =>
        emptied(random, (solution) => [
          ...PLACES.filter((place) => solution[place] === digit),
          ...anyPlaces(random, 35),
        ]),
      ),
    'one line of the box decides': (random) =>
      [rowOf, columnOf].flatMap((lineOf) =>
        times(BOX, (line) => boxesDecide(random, (place) => lineOf(place) % BOX === line)),
      ),
    'half full': (random) => times(30, (i) => emptied(random, () => anyPlaces(random, 30 + i))),
    'no spare clue': (random) => times(10, () => fair(() => sparse(random))),
    'deep guesses': (random) => times(6, () => fair(() => deceptive(random))),
    // Digits are tried upwards or downwards, so a 9 or a 1 comes last.
    'no cell with two options': (random) =>
      OPEN_PATTERNS.map((pattern, i) => fair(() => noEasyCell(random, pattern, i % 2 ? 1 : 9))),
  },
  // A mask of ten bits is no cap, and plain backtracking meets smaller ones in the suite.
  hardest: (cap) =>
    cap < 1000 || (cap >= 1022 && cap <= 1024)
      ? []
      : HARDEST.map((text) => [rows(text.replaceAll('0', '.'))]),
} satisfies Cases<Args>;
