/** Reads the limits of a layout. A line that is only partly understood gives nothing. */
import { lengthOf, POSITION } from '../../problem/layout/layout.ts';
import type { Rule } from '../limits/rules.ts';
import { readSentence, type Scope } from '../limits/sentences.ts';
import { placeOf, placesIn, readTerms, type Term } from '../limits/terms.ts';
import { type Comparison, evaluate, floorOf, namesIn } from './arithmetic.ts';
import { closerOf, runOf, type Slots } from './slots.ts';
import { clausesOf, rewritten, withBareNames } from './spelling.ts';

export type Condition =
  | ({ kind: 'compare' } & Comparison)
  /** Over the whole input. */
  | { kind: 'total'; term: Term; most: bigint }
  | { kind: 'alphabet'; names: string[]; alphabet: string }
  | { kind: 'among'; names: string[]; values: (string | number)[] }
  /** Taken together, they differ from item to item of their list or rows. */
  | { kind: 'distinct'; names: string[] }
  | { kind: 'sorted'; names: string[]; direction: 1 | -1 }
  /** The two ends of undirected edges, or a list of parents. */
  | { kind: 'connected' | 'simple'; names: string[] };

export interface Line {
  text: string;
  /** Absent if it was not understood. */
  conditions?: Condition[];
}

type Conditions = Condition[] | undefined;

const LONGEST_LINE = 300;

export function namesOf(condition: Condition): string[] {
  if (condition.kind === 'compare') return namesIn(condition.left, condition.right);
  return condition.kind === 'total' ? namesIn(condition.term) : condition.names;
}

const all = (parts: Conditions[]): Conditions =>
  parts.every((part) => !!part) ? parts.flat() : undefined;

interface Reader {
  slots: Slots;
  scope: Scope;
  read(...clauses: string[]): Conditions;
}

const split = (names: string): string[] => names.match(/\w+/g)!.filter((name) => name !== 'and');

/** The number of items in the list or rows of a name, as text. */
function countOf({ slots }: Reader, name: string): string | undefined {
  const run = slots.has(name) && runOf(slots.get(name)!);
  return run ? `${lengthOf(run).name ?? 0} + ${lengthOf(run).plus}` : undefined;
}

function readGraph(reader: Reader, listed: string, claim: string): Conditions {
  const [names, count] = [split(listed), countOf(reader, split(listed)[0])];
  const ends = names.map((name) => reader.read(`1 <= ${name} <= ${count} + 1`));
  const loops = names.length === 2 ? reader.read(names.join(' != ')) : [];
  if (/tree/.test(claim)) return all([...ends, loops, [{ kind: 'connected', names }]]);
  if (names.length !== 2) return undefined;
  if (/connected/.test(claim)) return [{ kind: 'connected', names }];
  return all([/simple/.test(claim) ? loops : [], [{ kind: 'simple', names }]]);
}

function readTotal({ scope }: Reader, summed: string, limit: string): Conditions {
  const [most, ...more] = scope.terms(limit) ?? [];
  if (!most || more.length > 0 || namesIn(most).length > 0) return undefined;
  return all(
    summed.split(/,? and (?:the )?sum of /).map((text) => {
      const [term, ...others] = scope.terms(text) ?? [];
      const total = { kind: 'total', term, most: floorOf(evaluate(most, () => 0)) } as const;
      return term && others.length === 0 ? [total] : undefined;
    }),
  );
}

const NAMES = String.raw`(\w+(?:(?:, ?|,? and )\w+)*)`;
const TUPLE = String.raw`(?:all )?(?:the )?(?:edges |pairs |points )?(\(\w+(?:, ?\w+)+\)|\w+)`;
const IS = '(?:is|are|forms?|makes?)';

const LETTERS: Parameters<typeof rewritten>[1] = [
  [/ of the (?:English|Latin) alphabet/gi, ''],
  [/\bsmall\b/g, 'lowercase'],
  [
    /(?:(?:characters|letters) )?(?:between |from )?'?\b(\w)'?(?: ?[-–] ?| ?\.{2,3} ?)'?(\w)\b'?/g,
    "'$1' to '$2'",
  ],
  [/(?:(?:characters|letters) )?(?:between|from) (\w) (?:and|to) (\w)\b/g, "'$1' to '$2'"],
  [/(?<=^|[ ,])([^\s',a])(?=$|[ ,])|(?<=^|[ ,])(a)(?=$|,| and| or)/g, "'$1$2'"],
];

/** People leave the quotes off single characters, as in `0 and 1` or `a-z`. */
export const withQuotedLetters = (letters: string): string => rewritten(letters, LETTERS);

/** The first that makes sense of a clause is taken. Each gets the groups of its pattern. */
const FORMS: [string, (reader: Reader, ...groups: string[]) => Conditions][] = [
  [
    String.raw`(?:\d+ ?<= ?)?(?:the )?(?:total )?sum(?: of (?:all )?(?:the )?(?:values (?:of )?)?|(?=\())(.+?) ?<= ?(.+)`,
    readTotal,
  ],
  [
    `${TUPLE} ${IS} (?:all )?(?:pairwise )?(?:distinct|different|unique)`,
    (_, names) => [{ kind: 'distinct', names: split(names) }],
  ],
  [
    String.raw`${NAMES} ${IS} (?:a permutation|permutations)(?: of (?:the )?(?:integers |numbers )?(?:from )?\(?([01])(?:(?:, ?\d)*, ?\.\.\., ?| to | through )\w(?: ?- ?1)?\)?)?`,
    (reader, names, first = '1') =>
      reader.read(
        ...split(names).flatMap((name) => [
          `${first} <= ${name} <= ${countOf(reader, name)} + ${first} - 1`,
          `${name} is distinct`,
        ]),
      ),
  ],
  [
    String.raw`(\w+) ${IS} (?:sorted|(?:sorted in )?(strictly |non-?)(in|de)creasing(?: order)?)`,
    (_, name, manner = 'non', way = 'de') => {
      const isStrict = manner.startsWith('strictly');
      const direction = isStrict === (way === 'in') ? 1 : -1;
      const sorted = { kind: 'sorted', names: [name], direction } satisfies Condition;
      return isStrict ? [sorted, { kind: 'distinct', names: [name] }] : [sorted];
    },
  ],
  [
    `${TUPLE} (${IS} (?:a tree|connected|a connected graph|simple|a simple graph)|ha(?:s|ve) no repeated edges)`,
    readGraph,
  ],
  [
    `(?:each (?:of )?)?${NAMES} (?:is|are) (?:an? |all )?(?:strings?|words?) (?:of|with a) lengths? (.+?),? (?:consisting|made|composed)(?: only)? of (.+)`,
    ({ read }, names, length, letters) =>
      read(
        ...split(names).flatMap((name) => [
          `|${name}| is ${length}`,
          `${name} consists of ${letters}`,
        ]),
      ),
  ],
  [
    `(?:each (?:of )?)?${NAMES} (?:is|are) (?:an? )?(?:strings?|words?) (?:(?:consisting|made|composed)(?: only)? )?of (.+?)(?:,? (?:of|with(?: a)?) length (.+))?`,
    ({ read }, names, letters, length) =>
      read(
        ...split(names).flatMap((name) => [
          `${name} consists of ${letters}`,
          ...(length ? [`|${name}| is ${length}`] : []),
        ]),
      ),
  ],
  [
    String.raw`(\|\w+\|) is (?!between|from|in the|even|odd|an? )(.+)`,
    ({ read }, length, value) => read(`${length} == ${value}`),
  ],
];

const PATTERNS = FORMS.map(([pattern, read]) => [new RegExp(`^${pattern}$`, 'i'), read] as const);

function asCondition(rule: Rule): Conditions {
  if (rule.kind === 'compare') return [rule];
  const names = [rule.place.name];
  if (rule.kind === 'among') return [{ kind: 'among', names, values: rule.values }];
  return rule.kind === 'alphabet' && !/\s/.test(rule.alphabet)
    ? [{ kind: 'alphabet', names, alphabet: rule.alphabet }]
    : undefined;
}

function readerOf(slots: Slots, isWord: (name: string) => boolean): Reader {
  const scope: Scope = {
    terms: (text) =>
      readTerms(
        text.replace(/\|(.+?)\|/g, (_, inner) => `${isWord(inner) ? 'len' : 'abs'}(${inner})`),
        (name) => (slots.has(name) || name === POSITION ? placeOf(name) : undefined),
      ),
    typeAt: ({ name, isLength }) => (isWord(name) && !isLength ? 'string' : 'int'),
    nodeHolders: [],
  };
  function readOne(clause: string): Conditions {
    for (const [pattern, read] of PATTERNS) {
      const match = pattern.exec(clause);
      const conditions = match && read(reader, ...match.slice(1));
      if (conditions) return conditions;
    }
    const quoted = clause.replace(
      /(?<= (?:consists?(?: only)? of|contains?)(?: only)? ).*/,
      withQuotedLetters,
    );
    const rules = readSentence(quoted, scope);
    return rules && all(rules.map(asCondition));
  }
  const reader: Reader = { slots, scope, read: (...clauses) => all(clauses.map(readOne)) };
  return reader;
}

/** It treats numbers as numbers, and joins only values that are at hand together. */
function isCheckable(condition: Condition, { slots, scope }: Reader): boolean {
  const names = namesOf(condition);
  const closer = closerOf(slots, names);
  if (!closer) return false;
  if (condition.kind === 'alphabet' || condition.kind === 'among') return true;
  if (condition.kind === 'compare' || condition.kind === 'total') {
    const terms = condition.kind === 'total' ? [condition.term] : [condition.left, condition.right];
    return terms
      .flatMap(placesIn)
      .every(
        ({ name, steps, isLength }) =>
          steps.length === 0 && isLength === (scope.typeAt(placeOf(name)) === 'string'),
      );
  }
  if (closer.isTagged || !runOf(closer)) return false;
  if (names.some((name) => !slots.has(name) || runOf(slots.get(name)!) !== runOf(closer)))
    return false;
  if (condition.kind === 'distinct') return true;
  const isOfNumbers = names.every((name) => scope.typeAt(placeOf(name)) === 'int');
  return (
    isOfNumbers && (condition.kind === 'sorted' || names.length === 2 || closer.list?.first === 2)
  );
}

const isOfLetters = (condition: Condition): boolean =>
  condition.kind === 'alphabet' ||
  (condition.kind === 'among' && typeof condition.values[0] === 'string');

const lengthsIn = (condition: Condition): string[] =>
  condition.kind === 'compare'
    ? [condition.left, condition.right]
        .flatMap(placesIn)
        .flatMap(({ name, isLength }) => (isLength ? name : []))
    : [];

/** A name is a word if some line gives its letters, and otherwise a number. */
export function readConditions(limits: string, slots: Slots): Line[] {
  const names = [...slots.keys()];
  const written = limits.split('\n').flatMap((line) => line.trim() || []);
  const clauses = written.map((line) =>
    (line.length > LONGEST_LINE ? [''] : clausesOf(line, (name) => slots.has(name))).map((clause) =>
      withBareNames(clause, names),
    ),
  );
  const asWords = readerOf(slots, () => true);
  const words = clauses
    .flat()
    .flatMap(({ text }) => asWords.read(text)?.filter(isOfLetters).flatMap(namesOf) ?? []);
  const reader = readerOf(slots, (name) => words.includes(name));

  function read({ text, indices }: ReturnType<typeof withBareNames>): Conditions {
    const isInStep = (one: Condition) =>
      new Set(namesOf(one).flatMap((name) => [...(indices.get(name) ?? [])])).size <= 1;
    const found = reader
      .read(text)
      ?.filter((one) => one.kind !== 'compare' || namesOf(one).some((name) => slots.has(name)));
    return found?.every((one) => isCheckable(one, reader) && isInStep(one)) ? found : undefined;
  }
  const found = clauses.map((line) => all(line.map(read)));

  // "s_i is '.' or '#'" speaks of each letter, where another line gives a length for s.
  const isOfOneLetter = (at: number) =>
    !!found[at]?.some(isOfLetters) && !/\||length/.test(written[at]);
  const measured = found.flatMap((line = [], at) =>
    isOfOneLetter(at) ? [] : line.flatMap(lengthsIn),
  );
  return written.map((text, at) => ({
    text,
    conditions: found[at]?.filter(
      (one) => !isOfOneLetter(at) || !lengthsIn(one).some((name) => measured.includes(name)),
    ),
  }));
}
