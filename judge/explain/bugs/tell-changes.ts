/** Changes in words, which do not give the edit away. */
import { numeral } from '../../base/text.ts';
import { firstLines, showLines } from './finding.ts';
import type { Change, Place } from './places.ts';

const MOVED: Partial<Record<Change['kind'], string>> = {
  'move-lines': 'the code',
  'move-statement': 'the statement',
};

const WORDS: Record<Change['kind'], string> = {
  'add-brackets': 'parentheses are added',
  'add-call': 'a method that was only named is called',
  'add-check': 'a check is added',
  'add-condition': 'a condition is added',
  'add-lines': 'code is added',
  'add-memo': 'a memo is added',
  'add-statement': 'a statement is added',
  'add-term': 'another variable is worked into an expression',
  'avoid-trap': 'that is corrected',
  'change-bound': 'the start of a range is changed',
  'change-condition': 'a condition is changed',
  'change-constant': 'a constant is changed',
  'change-field': 'a different field is used',
  'change-keys': 'a hash table is changed',
  'change-lines': 'the code is changed',
  'change-method': 'a different method is called',
  'change-operator': 'an operator is changed',
  'change-sign': 'a value gets a minus sign',
  'change-statement': 'a statement is changed',
  'change-table': 'a list of constants is changed',
  'change-value': 'a different value is used',
  'change-variable': 'a different variable is used',
  'change-word': 'a word is changed',
  convert: 'a value is converted, rounded or made positive',
  copy: 'a value is copied or converted',
  'drop-call': 'a call is removed',
  'drop-condition': 'a condition is removed',
  'drop-lines': 'code is removed',
  'drop-logging': 'logging is removed',
  'drop-statement': 'a statement is removed',
  'drop-term': 'part of a calculation is removed',
  'fill-memo': 'results are stored',
  hoist: 'it is worked out before the loop',
  'indent-lines': 'the indentation is changed',
  'keep-extreme': 'a running minimum or maximum is kept',
  'make-conditional': 'a statement is put under an `if`',
  'move-bracket': 'a closing bracket is put elsewhere',
  'move-lines': 'is moved',
  'move-statement': 'is moved',
  'negate-condition': 'a condition is negated',
  'off-by-one': 'a value is made larger or smaller by 1',
  'other-end': 'an item is taken from the other end of the list',
  'replace-infinity': 'another value is returned in place of infinity',
  'swap-indices': 'two indices are swapped',
  'swap-values': 'two values are swapped',
  'swap-variables': 'two variables are swapped',
  'take-remainder': 'a remainder is taken',
  'use-deque': 'a deque is used',
  'use-result': 'the result of a call is used',
  'use-table': 'a set or a map is used',
};

function showPlace({ side, lines }: Place): string {
  const named = firstLines(lines);
  const more = lines.length - named.length;
  return `${side} ${showLines(named)}${more > 0 ? ` (and ${numeral(more)} more)` : ''}`;
}

function showChange(source: string, change: Change): string {
  const { kind, edit } = change;
  if (MOVED[kind]) return `${MOVED[kind]} ${showPlace(change)} ${WORDS[kind]}`;
  const { from, to } = edit?.splices[0] ?? {};
  const what =
    kind === 'change-word'
      ? `\`${source.slice(from, to).replace(/\s+/g, ' ')}\` is changed`
      : WORDS[kind];
  return `${what}${edit?.places ? ` in ${edit.places} places` : ''} ${showPlace(change)}`;
}

/** Completes "It passes once…". */
export function showChanges(source: string, changes: Change[]): string {
  const told = changes.map((change) => showChange(source, change));
  const often = (text: string) => told.filter((one) => one === text).length;
  return [...new Set(told)]
    .map((text) => text + (['', ', twice'][often(text) - 1] ?? `, ${often(text)} times`))
    .join(', and ');
}

/** Each change has a line among them before any has two. */
export function linesOf(changes: Change[]): number[] {
  // A check is there for the line that follows it.
  const each = changes.map(({ kind, side, lines }) =>
    kind === 'add-check' && side === 'between' ? lines.toReversed() : lines,
  );
  return firstLines([...each.map(([first]) => first), ...each.flat()]);
}
