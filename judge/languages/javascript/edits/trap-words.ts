import { SHARED_TRAP_WORDS } from '../../syntax/makers/traps.ts';

/** What goes wrong in each trap, given the pieces of code that it is about. */
export const trapWords = {
  ...SHARED_TRAP_WORDS,
  'shared-rows': (item: string) =>
    `\`fill\` puts the one ${item} in every place, so a change to one of them shows in all.`,
  'text-sort': () => 'With no comparator, `sort` compares items as text, so 10 comes before 9.',
  'boolean-comparator': (test: string) =>
    `The comparator ${test} gives true or false, and never the negative number that means "comes first".`,
  'list-as-key': (set: string) =>
    `${set} compares arrays by identity, so it never finds an equal one that was made elsewhere.`,
  'length-of-number': (length: string, name: string) =>
    `${name} is a number, so ${length} is undefined.`,
  'keys-for-items': () => '`for…in` goes through the keys, as strings, and not through the items.',
  'keys-as-text': () =>
    '`for…in` gives each key as a string, so adding to it joins text, and it equals no number.',
  'missing-count': (count: string) =>
    `${count} is undefined for a new key, and adding a number to that gives NaN.`,
  'growing-queue': (size: string, queue: string) =>
    `${size} is read again at every turn, while the loop changes ${queue}.`,
  'negative-remainder': (remainder: string, dividend: string) =>
    `${remainder} is negative when ${dividend} is: \`%\` keeps the sign.`,
  fraction: (quotient: string) => `${quotient} keeps its fraction: \`/\` does not round.`,
  '32-bits': (operation: string) => `${operation} works in 32 bits, and a value here does not fit.`,
  'falsy-default': (value: string) =>
    `\`||\` passes over ${value} when it is 0, as well as when it is missing.`,
  floor: () => '`Math.floor` rounds a negative number away from zero.',
  'narrow-array': (array: string) =>
    `A value that is stored in the ${array} does not fit in it, and is cut down.`,
};
