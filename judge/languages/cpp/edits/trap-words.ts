import { SHARED_TRAP_WORDS } from '../../syntax/makers/traps.ts';

/** What goes wrong in each trap, given the pieces of code that it is about. */
export const trapWords = {
  overwritten: SHARED_TRAP_WORDS.overwritten,
  'falsy-lookup': SHARED_TRAP_WORDS['falsy-lookup'],
  'narrow-type': (name: string, type: string) =>
    `${name} is declared with ${type}, and a value here needs more bits.`,
  'narrow-types': () => 'The program works in 32 bits, and a value here does not fit.',
  'narrow-operation': (operation: string) =>
    `${operation} is worked out in 32 bits, whatever it is then stored in, and does not fit.`,
  'narrow-start': (start: string) =>
    `\`accumulate\` keeps its total in the type of its first value, and ${start} is an \`int\`.`,
  'largest-value': (largest: string) => `Adding to ${largest} wraps round to a negative number.`,
  'unsigned-size': (size: string) =>
    `${size} is unsigned, so a negative number that meets it, or comes of it, is a huge one.`,
  'unsigned-variable': (name: string) =>
    `${name} is unsigned, so it is huge where it would be negative.`,
  'whole-quotient': (quotient: string) => `${quotient} divides integers, and drops the fraction.`,
  'negative-remainder': (remainder: string, dividend: string) =>
    `${remainder} is negative when ${dividend} is: \`%\` keeps the sign.`,
  'xor-for-power': (operation: string) => `${operation} is an exclusive or, and not a power.`,
  precedence: (operation: string, first: string) =>
    `In ${operation}, ${first} is worked out first.`,
  'loose-comparator': (test: string) =>
    `The comparator ${test} is true for equal items. The library needs one that is false for them.`,
  'largest-first': () =>
    '`priority_queue` gives its largest item first, unless it is told otherwise.',
  'erases-all': (call: string) =>
    `${call} removes every equal item of a multiset, and not just one.`,
  'length-for-end': (call: string) => `The second argument of ${call} is a length, and not an end.`,
  'growing-queue': (size: string, queue: string) =>
    `${size} is read again at every turn, while the loop changes ${queue}.`,
  'changed-copy': (name: string) => `${name} is a copy, so a change to it is lost.`,
  'costly-copy': (name: string) =>
    `${name} is passed by value, so all of it is copied at each call.`,
  'costly-append': (assignment: string) => `${assignment} copies the whole string each time.`,
  'linear-search': (call: string) =>
    `${call} steps through the items one by one. The container's own method does not.`,
  'changed-original': (name: string) =>
    `${name} is a reference and no copy, so it shares whatever happens to the original.`,
  'early-capture': () =>
    '`[=]` copies the variables when the lambda is made, and misses later changes.',
  unset: (name: string) => `${name} is declared with no value, and does not start at zero.`,
  'short-array': (length: string) =>
    `An array whose length comes from ${length} is too short here.`,
  'stale-state': (name: string) => `${name} still holds what the round before left in it.`,
  shadowed: (name: string) =>
    `Declaring ${name} again makes a new variable, which hides the outer one.`,
  'missing-braces': (statement: string) =>
    `${statement} is indented, but with no braces it is not part of the body above it.`,
  'empty-body': () => 'A semicolon straight after the head is the whole body.',
  'falls-through': () => 'With no `break`, a `case` goes on into the next.',
  'reversed-sign': (assignment: string) =>
    `${assignment} assigns a signed value, and adds nothing.`,
};
