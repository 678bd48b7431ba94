/** Inputs that are aimed at a program's constants. Each is a hidden case with a change, and may be invalid. */
import type { Json } from '../../base/json.ts';
import { createRandom, type Random } from '../../base/random.ts';
import { largest } from '../../base/sequences.ts';
import type { Constants } from '../../languages/constants.ts';
import type { Calling } from '../../problem/calling.ts';
import type { Operations } from '../../problem/operations.ts';
import type { SizedCase } from '../../problem/oracle.ts';
import { interleave } from '../../problem/shapes/cuts.ts';
import { INHERITED_NAMES } from '../../problem/shapes/inherited-names.ts';
import { within } from '../../problem/shapes/kind.ts';
import {
  LETTERS,
  type Range,
  type Shape,
  shapesIn,
  type TextShape,
} from '../../problem/shapes/shape.ts';
import { collisions } from './collisions.ts';
import { aimNumber, AS_DISTANCE, AS_VALUE, withLookAlikeDigits } from './numbers.ts';
import { resized, resizedCalls, type Resizing, sizesOf } from './sizes.ts';
import { isNumber, isText, type NumberSlot, type Slot, slotsOf } from './slots.ts';
import { aimPair, AS_TEXT } from './texts.ts';

export type Shaped = Exclude<Calling, { kind: 'stdio' }>;

/** Changes a case where it stands. `turn` counts the cases that it has had. */
type Aim = (random: Random, args: Json[], slots: Slot[], turn: number) => void;

/** A source with more has a table in it, and the budget would be spread too thin. */
const MOST = { constants: 60, hashes: 4, size: 70_000 };

/** How many drafts each aim gets, if the budget lasts. */
const TURNS = { number: 120, string: 50, pair: 25, digits: 100, name: 5, size: 24 };

/** Small cases have every value of a range that is no wider. */
const NARROW = 20;

/** A limit that was never given is not one to touch. Made-up cases go this far. */
const UNSTATED = { beyond: 1e15, reach: 1000 };

const stated = ([min, max]: Range): Range => [
  min < -UNSTATED.beyond ? Math.min(0, max) - UNSTATED.reach : min,
  max > UNSTATED.beyond ? Math.max(0, min) + UNSTATED.reach : max,
];

const isWide = ({ shape }: NumberSlot): boolean =>
  shape.kind === 'float' || shape.range[1] - shape.range[0] > NARROW;

function shapesOf(calling: Shaped): Shape[] {
  const methods = calling.kind === 'class' ? Object.values(calling.methods) : [];
  return [calling, ...methods]
    .flatMap(({ params }) => Object.values(params))
    .flatMap(shapesIn)
    .flatMap((shape): Shape[] =>
      shape.kind === 'tree' || shape.kind === 'chain' ? [shape, shape.value] : [shape],
    );
}

function keepsToStated({ shape, value }: Slot): boolean {
  if (shape.kind === 'int' || shape.kind === 'float')
    return within(value as number, stated(shape.range));
  const sizes = shape.kind === 'list' || shape.kind === 'text' ? shape.length : undefined;
  return !sizes || (value as Json[]).length <= stated(sizes)[1];
}

function* draftsOf(calling: Shaped, label: string, from: SizedCase[], turns: number, aim: Aim) {
  const random = createRandom(label);
  for (let turn = 0; turn < turns && from.length > 0; turn++) {
    const args: Json[] = JSON.parse(random.pick(from).args);
    aim(random, args, slotsOf(calling, args), turn);
    yield args;
  }
}

/** Whether a draft stays where the problem's own cases go, on the sides where it has no limit. */
export const isModest = (calling: Shaped, args: Json[]): boolean =>
  slotsOf(calling, args).every(keepsToStated);

const onNumbers =
  (aim: (random: Random, slots: NumberSlot[], turn: number) => void): Aim =>
  (random, _args, slots, turn) => {
    const numbers = slots.filter(isNumber).filter(isWide);
    if (numbers.length > 0) aim(random, numbers, turn);
  };

function numberAims(shapes: Shape[], { numbers, strings }: Constants): [string, number, Aim][] {
  const ranges = shapes
    .filter((shape) => shape.kind === 'int' || shape.kind === 'float')
    .filter((shape) => isWide({ shape } as NumberSlot))
    .map(({ range }) => stated(range));
  if (ranges.length === 0) return [];
  const widest = largest(ranges.map(([min, max]) => max - min));
  const fits = (value: number) => ranges.some((range) => within(value, range));
  const written = strings.filter((string) => /^-?\d+$/.test(string)).map(Number);
  const aims = [...new Set([...numbers, ...written])]
    .filter((number) => Math.abs(number) > 1 || !Number.isInteger(number))
    .filter((number) => Math.abs(number) <= 100 * widest || fits(number))
    .slice(0, MOST.constants)
    .map((number): [string, number, Aim] => {
      const near = [number, number, number, number + 1, number - 1, -number].filter(fits);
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

/** The longest run of consecutive characters, which is where a hash's collisions are made from. */
function runIn(alphabet: string): string {
  const runs = [LETTERS, LETTERS.toUpperCase(), '0123456789'];
  return (
    runs
      .map((run) => [...run].filter((letter) => alphabet.includes(letter)).join(''))
      .find((run) => run.length > 2) ?? ''
  );
}

function textAims(shapes: Shape[], constants: Constants): [string, number, Aim][] {
  const texts = shapes.filter((shape): shape is TextShape => shape.kind === 'text');
  if (texts.length === 0) return [];
  // With no alphabet given, made-up cases hold only letters.
  const alphabets = texts.map(({ alphabet = LETTERS }) => alphabet);
  const longest = largest(texts.map(({ length }) => length[1]));
  const fits = (word: string) =>
    word.length <= Math.min(longest, 200) &&
    alphabets.some((alphabet) => [...word].every((letter) => alphabet.includes(letter)));
  const spelling = (word: string, turns: number): [string, number, Aim] => [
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
    .slice(0, MOST.hashes);
  const letters = runIn(alphabets[0]);
  const colliding = (letters && longest > 1 ? hashes : []).flatMap(([base, modulus]) => {
    const { pairs, falsePalindrome } = collisions(base, modulus, letters, longest);
    return [
      ...(falsePalindrome && fits(falsePalindrome) ? [spelling(falsePalindrome, TURNS.name)] : []),
      ...pairs.map((pair): [string, number, Aim] => [
        pair.join(),
        TURNS.pair,
        (random, _args, slots) => {
          const found = slots.filter(isText);
          if (found.length > 0) aimPair(random, found, pair);
        },
      ]),
    ];
  });
  return [
    ...[...new Set(words)]
      .filter(fits)
      .slice(0, MOST.constants)
      .map((word) => spelling(word, TURNS.string)),
    ...colliding,
    ...INHERITED_NAMES.slice(0, 4)
      .concat(INHERITED_NAMES.slice(-3))
      .filter(fits)
      .map((name) => spelling(name, TURNS.name)),
  ];
}

/** The smaller half of the cases, and a few that are larger, apart from those that take much work. */
function smallIn(suite: SizedCase[]): SizedCase[] {
  const light = suite.filter(({ args, work }) => args.length <= 400 && work <= 400);
  return light.length > 0 ? light : suite.slice(0, 1);
}

/** Small inputs that hold the constants as values. The aims take turns. */
export function valueDrafts(
  calling: Shaped,
  suite: SizedCase[],
  constants: Constants,
): Iterable<Json[]> {
  const [shapes, small] = [shapesOf(calling), smallIn(suite)];
  const aims = [...numberAims(shapes, constants), ...textAims(shapes, constants)];
  return interleave(aims.map(([label, turns, aim]) => draftsOf(calling, label, small, turns, aim)));
}

/** Numbers that may be indices or counts follow a container that has changed its size. */
function follow(random: Random, calling: Shaped, args: Json[], size: number): void {
  const slots = slotsOf(calling, args).filter(isNumber);
  const highest = largest(slots.filter(({ isWhole }) => !isWhole).map(({ value }) => value));
  for (const { isWhole, value, shape, set } of slots) {
    if (!isWhole) continue;
    const choices = [value, value, size - 1, highest + 1];
    set(random.pick(choices.filter((choice) => within(choice, shape.range))));
  }
}

const sizeAim =
  (calling: Shaped, size: number): Aim =>
  (random, args, slots, turn) => {
    const how: Resizing = {
      random,
      // With that much padding, whatever comes after it is out of reach, and a count wraps round.
      sizeFor: (old) => (turn % 4 < 2 && old < size ? old + size : size + [1, 0, -1][turn % 3]),
      place: [0, 0.5, 1, 0, random.int(0, 100) / 100][turn % 5],
      isVaried: turn % 2 === 0,
    };
    const roomy = slots.filter(({ shape }) => (sizesOf(shape)?.[1] ?? 0) >= size - 1);
    if (
      calling.kind === 'class' &&
      size <= calling.calls[1] &&
      (roomy.length === 0 || random.chance(0.7))
    ) {
      args.splice(0, 2, ...resizedCalls(calling, args as Operations, how));
      return;
    }
    const whole = roomy.filter(({ isWhole }) => isWhole);
    const from = whole.length > 0 && random.chance(0.7) ? whole : roomy;
    if (from.length === 0) return;
    for (const slot of from === whole && random.chance(0.5) ? whole : [random.pick(from)])
      slot.set(resized(slot.shape, slot.value, how));
    if (turn >= 4) follow(random, calling, args, size);
  };

/** Inputs that have the constants, or their neighbours, as sizes. */
export function sizeDrafts(
  calling: Shaped,
  suite: SizedCase[],
  { numbers }: Constants,
): Iterable<Json[]> {
  const room = largest([
    ...shapesOf(calling).map((shape) => stated(sizesOf(shape) ?? [0, 0])[1]),
    calling.kind === 'class' ? stated(calling.calls)[1] : 0,
  ]);
  const small = smallIn(suite);
  const sizes = numbers
    .filter((size) => Number.isInteger(size) && within(size, [8, Math.min(MOST.size, room + 1)]))
    .slice(0, MOST.constants);
  return interleave(
    sizes.flatMap((size) => {
      const larger = suite.filter(({ args }) => within(args.length, [3 * size, 12 * size]));
      const aim = sizeAim(calling, size);
      return [
        draftsOf(calling, `pad ${size}`, small, TURNS.size, aim),
        draftsOf(
          calling,
          `cut ${size}`,
          size < 2000 ? larger : [],
          TURNS.size / 4,
          (random, args, slots, turn) => aim(random, args, slots, 4 * turn + 2),
        ),
      ];
    }),
  );
}
