/** Changes in words, which do not give the edit away. */
import { numeral } from '../../base/text.ts';
import { firstLines, showLines } from './finding.ts';
import type { Change, Place } from './places.ts';

const MOVED: Partial<Record<Change['kind'], string>> = {
  'move-lines': 'the code',
  'move-statement': 'the statement',
};

const WORDS: Record<Change['kind'], string> = {
  'add-brackets': 'brackets are added',
  'add-check': 'a check is added',
  'add-condition': 'a condition is added',
  'add-lines': 'code is added',
  'add-statement': 'a statement is added',
  'add-term': 'a term is added',
  'avoid-trap': 'that is avoided',
  'change-bound': 'a bound is changed',
  'change-condition': 'a condition is changed',
  'change-constant': 'a constant is changed',
  'change-field': 'a field is changed',
  'change-lines': 'the code is changed',
  'change-operator': 'an operator is changed',
  'change-sign': 'a sign is changed',
  'change-statement': 'a statement is changed',
  'change-table': 'a list of constants is changed',
  'change-value': 'a value is changed for another',
  'change-variable': 'a variable is changed for another',
  'change-word': 'a word is changed',
  convert: 'a value is converted',
  copy: 'a value is copied or converted',
  'drop-call': 'a call is dropped',
  'drop-condition': 'a condition is dropped',
  'drop-lines': 'code is dropped',
  'drop-statement': 'a statement is dropped',
  'drop-term': 'a term is dropped',
  'indent-lines': 'the indentation is changed',
  'keep-extreme': 'the earlier value is taken into account',
  'make-conditional': 'a statement is made conditional',
  'move-lines': 'is moved',
  'move-statement': 'is moved',
  'negate-condition': 'a condition is reversed',
  'off-by-one': 'a value is changed by one',
  'other-end': 'the other end is used',
  'replace-infinity': 'infinity is turned into an answer',
  'swap-indices': 'two indices change places',
  'swap-values': 'two values change places',
  'swap-variables': 'two variables change places',
  'use-result': 'a result is used',
};

export function showPlace({ side, lines }: Place): string {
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
  return told.length === 2 && told[0] === told[1] ? `${told[0]}, twice` : told.join(', and ');
}

/** Each change has a line among them before any has two. */
export const linesOf = (changes: Place[]): number[] =>
  firstLines([...changes.map(({ lines }) => lines[0]), ...changes.flatMap(({ lines }) => lines)]);
