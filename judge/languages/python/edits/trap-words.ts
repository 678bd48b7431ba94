import { SHARED_TRAP_WORDS } from '../../syntax/makers/traps.ts';

/** What goes wrong in each trap, given the pieces of code that it is about. */
export const trapWords = {
  ...SHARED_TRAP_WORDS,
  'shared-rows': (list: string, row: string) =>
    `${list} holds the one ${row} many times, so a change to one of them shows in all.`,
  'mutable-default': (value: string, name: string) =>
    `The default ${value} is made once, so ${name} keeps what earlier calls put in it.`,
  'shared-by-class': (field: string) =>
    `${field} belongs to the class, so all its instances share it.`,
  'spread-text': (maker: string, value: string) =>
    `${maker} takes ${value} apart, and holds its pieces instead of the whole.`,
  fraction: (quotient: string) => `${quotient} is a float: \`/\` does not round.`,
  floor: (quotient: string) => `${quotient} rounds a negative number away from zero.`,
  'remainder-sign': (remainder: string, divisor: string, dividend: string) =>
    `${remainder} takes the sign of ${divisor}, and not that of ${dividend}.`,
  identity: (test: string) =>
    `${test} asks whether the two are one object, and equal values need not be.`,
};
