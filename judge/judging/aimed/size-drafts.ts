/** Inputs that have a program's numbers, or their neighbours, as sizes. */
import type { Json } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import { largest } from '../../base/sequences.ts';
import type { Constants } from '../../languages/constants.ts';
import type { Operations } from '../../problem/operations.ts';
import type { SizedCase } from '../../problem/oracle.ts';
import { interleave } from '../../problem/shapes/cuts.ts';
import { within } from '../../problem/shapes/kind.ts';
import {
  type Aim,
  draftsOf,
  MOST_CONSTANTS,
  type Shaped,
  shapesOf,
  smallIn,
  stated,
} from './drafts.ts';
import { resized, resizedCalls, type Resizing, sizesOf } from './sizes.ts';
import { isNumber, slotsOf } from './slots.ts';

/** Small cases have every size that is less, and one case that is larger would take the whole budget. */
const SIZES = { least: 8, most: 70_000 };

/** How many drafts each size gets, if the budget lasts. */
const TURNS = 24;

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

/** A large size gets only the first few, so those come first that find most. */
const LAYOUTS: [place: number, padding: Resizing['padding']][] = [
  [0, 'strangers'],
  [0.5, 'filler'],
  [0, 'copies'],
  [0.5, 'strangers'],
  [0.5, 'copies'],
  [0, 'filler'],
  [1, 'strangers'],
  [1, 'copies'],
];

const sizeAim =
  (calling: Shaped, size: number): Aim =>
  (random, args, slots, turn) => {
    const [place, padding] = LAYOUTS[turn % LAYOUTS.length];
    const isExact = turn % 3 === 2;
    const how: Resizing = {
      random,
      // With that much padding, whatever comes after it is out of reach, and a count wraps round.
      sizeFor: (old) => (isExact || old >= size ? size + random.int(-1, 1) : old + size),
      place,
      padding,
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
    .filter(
      (size) =>
        Number.isInteger(size) && within(size, [SIZES.least, Math.min(SIZES.most, room + 1)]),
    )
    .slice(0, MOST_CONSTANTS);
  return interleave(
    sizes.flatMap((size) => {
      const larger = suite.filter(({ args }) => within(args.length, [3 * size, 12 * size]));
      const aim = sizeAim(calling, size);
      return [
        draftsOf(calling, `pad ${size}`, small, TURNS, aim),
        draftsOf(
          calling,
          `cut ${size}`,
          size < 2000 ? larger : [],
          TURNS / 4,
          (random, args, slots, turn) => aim(random, args, slots, 3 * turn + 2),
        ),
      ];
    }),
  );
}
