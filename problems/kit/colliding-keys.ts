/**
 * Lists of values from 1 to 10⁹ that make a hash table take quadratic time, when they are put into
 * it in order. Each is made for one library that we ship, and leaves room for one more key, such as
 * a first prefix sum of 0. Known mistakes in `count-distinct` show that each still bites.
 */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';

/** The keys, and then only those that are slowest to find, up to `n` values. */
const thenAgain = (random: Random, n: number, keys: number[], slowest: number[]): number[] => [
  ...keys,
  ...times(n - keys.length, () => random.pick(slowest)),
];

/** A size that libc++'s table takes as it grows, and keeps from 12,854 keys until it is full. */
const BUCKETS = 25_717;

/** An integer is its own hash, so multiples of the table's size share a bucket. */
export function collidingInCpp(random: Random, n: number): number[] {
  const keys = random.shuffle(times(25_000, (at) => (at + 1) * BUCKETS));
  return thenAgain(random, n, keys, keys);
}

/** Both a `set` and a `dict` have this many slots while they hold 43,691 to 78,642 keys. */
const SLOTS = 2 ** 17;

/** The first slots in which CPython looks for the key 1. Before each jump it tries `run` in a row. */
function probesFor1(run: number): Set<number> {
  const slots = new Set<number>();
  for (let slot = 1; slots.size < 35_000; slot = (5 * slot + 1) % SLOTS)
    for (let step = 0; step < (slot + run <= SLOTS ? run : 1); step++) slots.add(slot + step);
  return slots;
}

/** Other keys take the slots that a `dict` or a `set` tries for 1, which then has to pass them all. */
export function collidingInPython(random: Random, n: number): number[] {
  const slots = new Set([...probesFor1(1), ...probesFor1(10)]);
  const keys = [...slots].map((slot) => slot + SLOTS * random.int(1, 7000));
  return thenAgain(random, n, keys, [1]);
}

/** QuickJS multiplies a number's 64 bits by this, and takes the top bits of the product. */
const MULTIPLIER = 0x61c8864680b583ebn;

/** With under 8,192 keys, a `Map` or `Set` has 4,096 buckets. The oldest keys are last in theirs. */
export function collidingInJavaScript(random: Random, n: number): number[] {
  // From 2²⁹ on, adding 1 adds 2²³ to the bits of a double, so only the product's top 41 bits move.
  const [first, round] = [2 ** 29, 2 ** 41];
  const step = Number(MULTIPLIER % BigInt(round));
  const bits = ((1023n + 29n) << 52n) ^ 8n; // The engine mixes in a double's type tag, 8.
  let hash = Number(BigInt.asUintN(64, bits * MULTIPLIER) >> 23n);
  const keys: number[] = [];
  for (let key = first; keys.length < 8000; key++) {
    if (hash < round / 4096) keys.push(key);
    hash += hash + step < round ? step : step - round;
  }
  const shuffled = random.shuffle(keys);
  return thenAgain(random, n, shuffled, shuffled.slice(0, 100));
}
