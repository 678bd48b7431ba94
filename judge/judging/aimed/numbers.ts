/** Ways to work a number into a case. Each keeps something else of it, since a problem's rules are unknown here. */
import type { Random } from '../../base/random.ts';
import { chunks, largest, sum, times } from '../../base/sequences.ts';
import { anySlot, change, distinctValues, type NumberSlot } from './slots.ts';

interface Target {
  random: Random;
  number: number;
  slot: NumberSlot;
  /** Those that are taken to mean the same kind of thing as `slot`, which is one of them. */
  kin: NumberSlot[];
  /** The parameters that are single numbers, and not among them. */
  others: NumberSlot[];
}

type Way = (target: Target) => void;

const ascending = (numbers: number[]): number[] => numbers.toSorted((a, b) => a - b);

/** Gives each value a new one out of `pool`, and half of the time keeps their order. */
function relabel({ random, kin, others }: Target, pool: (count: number) => number[]): void {
  const old = ascending(distinctValues(kin));
  const drawn = random.shuffle(new Set(pool(old.length))).slice(0, old.length);
  const labels = random.chance(0.5) ? ascending(drawn) : drawn;
  change(kin, (value) => labels[old.indexOf(value)] ?? value);
  // It may be the count of the things that the values name.
  for (const other of others) if (other.value > old.at(-1)!) other.set(largest(labels) + 1);
}

/** The number becomes a value, as a marker must if it is to be mistaken for one. */
export const AS_VALUE: Way[] = [
  ({ slot, number }) => slot.set(number),
  ({ random, kin, number }) => {
    const kept = random.pick([...kin, undefined, undefined])?.value;
    change(kin, (value) => (value === kept ? value : number));
  },
  ({ slot, kin, number }) =>
    change(kin, (value) => (value === slot.value ? number : value === number ? slot.value : value)),
  ({ random, slot, kin, others, number }) => {
    const values = ascending(distinctValues(kin));
    const step = number - random.pick([slot.value, values[0], values.at(-1)!]);
    change(kin, (value) => value + step);
    // It may be one of the values, or a sum of two.
    const terms = random.int(0, 2);
    change(others, (value) => value + terms * step);
  },
];

/** Sets two pairs of neighbours, such as two edges or intervals. */
function setPairs({ random, kin }: Target, values: (a: number, b: number) => number[]): void {
  const pairs = chunks(
    kin.filter(({ isWhole }) => !isWhole),
    2,
  ).filter(({ length }) => length === 2);
  const slots = random.shuffle(pairs).slice(0, 2).flat();
  const changed = slots.length === 4 ? values(slots[2].value, slots[3].value) : [];
  changed.forEach((value, at) => slots[at].set(value));
}

/** Values come to differ by the number, or to add up to more, as a modulus or an infinity must not meet. */
export const AS_DISTANCE: Way[] = [
  // Both pairs have one `a * number + b`.
  (target) => setPairs(target, (a, b) => [a - 1, b + target.number]),
  ({ random, slot, kin, others, number }) =>
    slot.set(random.pick([...kin, ...others]).value + random.pick([number, -number])),
  ({ random, kin, number }) =>
    change(kin, (value) => value + (random.chance(0.3) ? random.pick([number, -number]) : 0)),
  (target) => {
    const { random, number, slot } = target;
    const [least, most] = slot.shape.range;
    const first = Math.max(least, random.pick([0, -1]));
    const rows = Math.min(3, 1 + Math.floor((most - first) / Math.abs(number)));
    relabel(target, (count) => {
      const width = Math.ceil(count / rows) + random.int(0, 1);
      return times(
        rows * width,
        (i) => first + (i % width) + Math.abs(number) * Math.floor(i / width),
      );
    });
  },
  ({ random, kin, others, number }) => {
    const sizes = kin.map(({ value }) => Math.abs(value));
    const share = random.pick([1, largest(sizes), Math.ceil(sum(sizes) / 3)]) || 1;
    const factor = Math.ceil(Math.abs(number) / share);
    change(random.chance(0.5) ? kin : [...kin, ...others], (value) => value * factor);
  },
];

/** Written with nothing between them, 1 and 12 read as 11 and 2 do. */
export const withLookAlikeDigits: Way = (target) =>
  target.random.chance(0.2)
    ? setPairs(target, () => [1, 112, 11, 12])
    : relabel(target, (count) =>
        [1, 11, 2, 12, 21, 111, 22, 112, 121, 0, 10, 101]
          .filter((label) => label <= target.slot.shape.range[1])
          .slice(0, count + target.random.int(0, 2)),
      );

export function aimNumber(random: Random, slots: NumberSlot[], number: number, way: Way): void {
  const slot = anySlot(random, slots);
  const isAcrossParams = random.chance(0.6);
  const isKin = (one: NumberSlot) =>
    (isAcrossParams || one.param === slot.param) &&
    one.shape.range.every((end, at) => end === slot.shape.range[at]);
  const others = slots.filter((one) => one.isWhole && !isKin(one));
  way({ random, number, slot, kin: slots.filter(isKin), others });
}
