/** Ways to work a string into a case. */
import type { Random } from '../../base/random.ts';
import { LETTERS } from '../../problem/shapes/shape.ts';
import { anySlot, change, distinctValues, isText, type Slot, type TextSlot } from './slots.ts';

type Way = (random: Random, slots: TextSlot[], word: string) => void;

const swapped = (item: string, a: string, b: string): string =>
  item === a ? b : item === b ? a : item;

const lettersIn = (slots: TextSlot[]): string[] => [...new Set(distinctValues(slots).join(''))];

const mapLetters = (slots: TextSlot[], to: (letter: string, at: number) => string): void =>
  change(slots, (value) => [...value].map(to).join(''));

export const AS_TEXT: Way[] = [
  (random, slots, word) => anySlot(random, slots).set(word),
  // Inside a text, or as one with all its copies, and so also inside the longer ones that hold it.
  (random, slots, word) => {
    const slot = anySlot(random, slots);
    const at = random.pick([0, slot.value.length, random.int(0, slot.value.length)]);
    slot.set(slot.value.slice(0, at) + word + slot.value.slice(at));
  },
  (random, slots, word) => {
    const { value: old } = random.pick(slots);
    change(slots, (value) => (old ? value.replaceAll(old, () => word) : value || word));
  },
  // In place of a letter.
  (random, slots, word) => {
    const old = random.pick([...lettersIn(slots), word]);
    mapLetters(slots, (letter) =>
      word.length > 1 && letter === word ? letter : swapped(letter, old, word),
    );
  },
  // Words of one length stay as many letters apart as they were.
  (random, slots, word) => {
    const { value: old } = random.pick(slots);
    if (old.length > word.length) return;
    change(
      slots,
      (value) =>
        [...value].map((letter, at) => swapped(letter, old[at], word[at] ?? letter)).join('') +
        word.slice(old.length),
    );
  },
];

/** Works in two words that a hash takes for the same, where telling them apart may matter. */
export function aimPair(random: Random, all: Slot[], pair: string[]): void {
  const [a, b] = random.shuffle(pair);
  const slots = all.filter(isText);
  if (slots.length === 0) return;
  const list = all.find(
    ({ isWhole, shape }) => isWhole && shape.kind === 'list' && shape.item.kind === 'text',
  );
  if (list && random.chance(0.2)) {
    // The list leads from one to the other a letter at a time, so that a search meets both.
    slots.filter(({ isWhole }) => isWhole).forEach((slot, at) => slot.set(at === 0 ? a : b));
    return list.set([...new Set([...b].map((_, at) => b.slice(0, at + 1) + a.slice(at + 1)))]);
  }
  if (random.chance(0.4)) {
    const [x, y] = random.shuffle(lettersIn(slots));
    return mapLetters(slots, (letter) => (letter === x ? a : letter === y ? b : letter));
  }
  const alphabet = slots[0].shape.alphabet ?? LETTERS;
  const near = (word: string) => word.slice(0, -1) + random.pick(alphabet);
  const words = new Map(
    random
      .shuffle(distinctValues(slots))
      .map((value, at) => [value, [a, b][at] ?? near(random.pick(pair))]),
  );
  change(slots, (value) => words.get(value)!);
}
