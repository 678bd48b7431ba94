/** Small inputs that hold a program's constants as values. */
import type { Json } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import { largest, times } from '../../base/sequences.ts';
import type { Constants } from '../../languages/constants.ts';
import type { SizedCase } from '../../problem/oracle.ts';
import { interleave } from '../../problem/shapes/cuts.ts';
import { INHERITED_NAMES } from '../../problem/shapes/inherited-names.ts';
import { within } from '../../problem/shapes/kind.ts';
import {
  CAPITALS,
  DIGITS,
  type FloatShape,
  type IntShape,
  LETTERS,
  type Shape,
  type TextShape,
} from '../../problem/shapes/shape.ts';
import { collisions, FNV } from './collisions.ts';
import {
  type Aim,
  draftsOf,
  MOST_CONSTANTS,
  type Shaped,
  shapesOf,
  smallIn,
  stated,
} from './drafts.ts';
import { aimNumber, AS_DISTANCE, AS_VALUE, withLookAlikeDigits } from './numbers.ts';
import { isNumber, isText, type NumberSlot } from './slots.ts';
import { aimPair, AS_TEXT } from './texts.ts';

/** The label seeds its drafts, so they stay the same whatever else the source holds. */
type Plan = [label: string, turns: number, aim: Aim];

/** How many drafts each aim gets, if the budget lasts. */
const TURNS = { number: 180, string: 50, pair: 25, digits: 100, name: 3 };

/** Pairs of a base and a modulus. */
const MOST_HASHES = 4;

/** Small cases have every value of a range that is no wider. */
const NARROW = 20;

const isWide = ({ kind, range }: IntShape | FloatShape): boolean =>
  kind === 'float' || range[1] - range[0] > NARROW;

const onNumbers =
  (aim: (random: Random, slots: NumberSlot[], turn: number) => void): Aim =>
  (random, _args, slots, turn) => {
    const numbers = slots.filter(isNumber).filter(({ shape }) => isWide(shape));
    if (numbers.length > 0) aim(random, numbers, turn);
  };

function numberAims(shapes: Shape[], { numbers, strings }: Constants): Plan[] {
  const ranges = shapes
    .filter((shape) => shape.kind === 'int' || shape.kind === 'float')
    .filter(isWide)
    .map(({ range }) => stated(range));
  if (ranges.length === 0) return [];
  const widest = largest(ranges.map(([min, max]) => max - min));
  const fits = (value: number) => ranges.some((range) => within(value, range));
  const written = strings.filter((string) => /^-?\d+$/.test(string)).map(Number);
  const aims = [...new Set([...numbers, ...written])]
    .filter((number) => Math.abs(number) > 1 || !Number.isInteger(number))
    .filter((number) => Math.abs(number) <= 100 * widest || fits(number))
    .slice(0, MOST_CONSTANTS)
    .map((number): Plan => {
      const near = [...times(6, () => number), number + 1, number - 1, -number].filter(fits);
      const aim = onNumbers((random, slots, turn) =>
        turn % 2 === 0 && near.length > 0
          ? aimNumber(random, slots, random.pick(near), random.pick(AS_VALUE))
          : aimNumber(random, slots, number + random.pick([0, 0, 0, 1]), random.pick(AS_DISTANCE)),
      );
      return [`${number}`, TURNS.number, aim];
    });
  const digits = onNumbers((random, slots) => aimNumber(random, slots, 0, withLookAlikeDigits));
  return [...aims, ['digits', TURNS.digits, digits]];
}

/** Its letters or digits, of which a hash's collisions are made. */
function runIn(alphabet: string): string {
  const runs = [LETTERS, CAPITALS, DIGITS];
  return (
    runs
      .map((run) => [...run].filter((letter) => alphabet.includes(letter)).join(''))
      .find((run) => run.length > 2) ?? ''
  );
}

function textAims(shapes: Shape[], constants: Constants): Plan[] {
  const texts = shapes.filter((shape): shape is TextShape => shape.kind === 'text');
  if (texts.length === 0) return [];
  // With no alphabet given, made-up cases hold only letters.
  const alphabets = texts.map(({ alphabet = LETTERS }) => alphabet);
  const longest = largest(texts.map(({ length }) => length[1]));
  const fits = (word: string) =>
    word.length <= Math.min(longest, 200) &&
    alphabets.some((alphabet) => [...word].every((letter) => alphabet.includes(letter)));
  const spelling = (word: string, turns: number): Plan => [
    `"${word}`,
    turns,
    (random, _args, slots, turn) => {
      const found = slots.filter(isText);
      if (found.length > 0) AS_TEXT[turn % AS_TEXT.length](random, found, word);
    },
  ];

  const codes = constants.numbers.filter(
    (code) => Number.isInteger(code) && within(code, [2, 0xd7ff]),
  );
  const words = [
    ...constants.strings,
    ...codes.map((code) => String.fromCharCode(code)),
    ...constants.numbers.filter((number) => number > 9).map(String),
  ];
  const hashes = constants.moduli
    .filter((modulus) => modulus > 30n)
    .flatMap((modulus) =>
      constants.factors
        .filter((base) => base > 2n && base % modulus > 1n)
        .map((base) => [base, modulus]),
    )
    .slice(0, MOST_HASHES);
  const letters = runIn(alphabets[0]);
  const pairAim = (pair: string[]): Plan => [
    pair.join(),
    TURNS.pair,
    (random, _args, slots) => aimPair(random, slots, pair),
  ];
  const colliding = (letters && longest > 1 ? hashes : []).flatMap(([base, modulus]) => {
    const { pairs, falsePalindrome } = collisions(base, modulus, letters, longest);
    return [
      ...(falsePalindrome && fits(falsePalindrome)
        ? [spelling(falsePalindrome, AS_TEXT.length)]
        : []),
      ...pairs.map(pairAim),
    ];
  });
  return [
    ...[...new Set(words)]
      .filter(fits)
      .slice(0, MOST_CONSTANTS)
      .map((word) => spelling(word, TURNS.string)),
    ...colliding,
    ...(constants.factors.includes(FNV.prime) ? FNV.pairs.map(pairAim) : []),
    ...INHERITED_NAMES.filter(fits).map((name) => spelling(name, TURNS.name)),
  ];
}

/** The aims take turns, so that each has had some when the budget ends. */
export function valueDrafts(
  calling: Shaped,
  suite: SizedCase[],
  constants: Constants,
): Iterable<Json[]> {
  const [shapes, small] = [shapesOf(calling), smallIn(suite)];
  const aims = [...numberAims(shapes, constants), ...textAims(shapes, constants)];
  return interleave(aims.map(([label, turns, aim]) => draftsOf(calling, label, small, turns, aim)));
}
