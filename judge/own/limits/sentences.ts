/** Reads one line of limits as rules. A line that is only partly understood gives nothing. */
import { readAlphabet } from './alphabet.ts';
import { compare, type Relation, type Rule } from './rules.ts';
import { constant, lengthOf, type Place, type Term, within } from './terms.ts';

/** What the words of a line may refer to. */
export interface Scope {
  terms(text: string): Term[] | undefined;
  /** As in a signature, or `letter` for a place in a string. */
  typeAt(place: Place): string | undefined;
  /** The linked lists and trees. */
  nodeHolders: Place[];
}

type Rules = Rule[] | undefined;

const all = (parts: Rules[] | undefined): Rules =>
  parts?.length && parts.every((part) => !!part) ? parts.flat() : undefined;

const isList = (type = ''): boolean => /\[\]$|Node$/.test(type);

const isText = (type = ''): boolean => /^(string|char|letter)$/.test(type);

const itemsOf = (place: Place): Place => within(place, `item${place.steps.length}`);

/** The numbers or strings in a list, however deep. */
const leavesOf = (place: Place, scope: Scope): Place =>
  isList(scope.typeAt(place)) ? leavesOf(itemsOf(place), scope) : place;

/** Applies `read` to each of several names, as in `a, b and c`. */
const each = (text: string, scope: Scope, read: (place: Place) => Rules): Rules =>
  all(
    scope
      .terms(text.replace(/^(?:both|each|every|all(?: the)?) /i, '').replace(/,? and /g, ', '))
      ?.map((term) => (term.kind === 'place' ? read(term) : undefined)),
  );

/** Such as `0 <= a, b < n`. */
function readChain(line: string, scope: Scope): Rules {
  const pieces = line.split(/(<=|>=|!=|==?|<|>)/);
  const sides = pieces.filter((_, at) => at % 2 === 0).map(scope.terms);
  if (sides.length < 2 || !sides.every((side) => !!side)) return undefined;
  return sides.slice(1).flatMap((rights, at) => {
    const sign = pieces[2 * at + 1].replace(/^=$/, '==');
    const relation = sign.replace('>', '<') as Relation;
    return sides[at].flatMap((left) =>
      rights.map((right) =>
        sign === relation ? compare(left, relation, right) : compare(right, relation, left),
      ),
    );
  });
}

/** `[1, n]`, `between 1 and n` or `n`. */
function readRange(subjects: Term[], text: string, scope: Scope): Rules {
  const [, listed, least, most] =
    /^(?:(?:in the (?:inclusive )?(?:range )?(?:of )?|between )\[(.*)\]|(?:between|from) (.*) (?:and|to) (.*?))(?:,? \(?inclusive\)?)?$/.exec(
      text,
    ) ?? [];
  const ends = scope.terms(listed ?? (most ? `${least}, ${most}` : `${text}, ${text}`));
  if (ends?.length !== 2 || subjects.length === 0) return undefined;
  return subjects.flatMap((one) => [compare(ends[0], '<=', one), compare(one, '<=', ends[1])]);
}

function readCharacters(place: Place, text: string, scope: Scope, isSingle: boolean): Rules {
  const leaves = leavesOf(place, scope);
  const [type, alphabet] = [scope.typeAt(leaves), readAlphabet(text)];
  if (!alphabet || !isText(type)) return undefined;
  if (type === 'letter' && typeof leaves.steps.at(-1) === 'number') return undefined;
  if (type === 'letter')
    return [{ kind: 'alphabet', alphabet, place: { ...place, steps: place.steps.slice(0, -1) } }];
  const length = isSingle ? [compare(lengthOf(leaves), '==', constant(1))] : [];
  return [{ kind: 'alphabet', place: leaves, alphabet }, ...length];
}

/** What follows "is": `either 0 or 1`, `'+' or '-'`, or `a digit`. */
function readChoice(place: Place, text: string, scope: Scope): Rules {
  const options = text.replace(/^(?:either|one of) | only$/g, '').split(/,? or |, (?!')|,? (?=')/);
  const listed = options.filter((option) => option !== '');
  if (listed.every((option) => /^-?\d+$/.test(option)) && scope.typeAt(place) === 'int')
    return [{ kind: 'among', place, values: listed.map(Number) }];
  if (!/'[^', ]{2,}'/.test(text))
    return /(letters|digits|characters)\b/.test(text)
      ? undefined
      : readCharacters(place, text, scope, true);
  return listed.every((option) => /^'[^']+'$/.test(option)) && scope.typeAt(place) === 'string'
    ? [{ kind: 'among', place, values: listed.map((option) => option.slice(1, -1)) }]
    : undefined;
}

function readDistinct(place: Place, noun: string, scope: Scope): Rules {
  const type = scope.typeAt(place);
  if (/^(integers|numbers|values)$/.test(noun) && isList(type))
    return [{ kind: 'distinct', place: leavesOf(place, scope) }];
  if (place.steps.some((step) => typeof step === 'string'))
    return /characters|letters/.test(noun) ? undefined : [{ kind: 'distinct', place }];
  const isOfItems = type === 'string' ? /characters|letters/.test(noun) : isList(type);
  // The "elements" of a matrix may be its rows or its cells.
  if (!isOfItems || (noun === 'elements' && type!.endsWith('[][]'))) return undefined;
  return [{ kind: 'distinct', place: itemsOf(place) }];
}

function readOrder(place: Place, order: string, scope: Scope): Rules {
  if (!/^(int\[\]|float\[\]|ListNode)$/.test(scope.typeAt(place) ?? '')) return undefined;
  const direction = /descending|(?<!non-)decreasing|non-increasing/.test(order) ? -1 : 1;
  // A bare "increasing" may or may not allow equal neighbours.
  const isStrict = /^strictly/.test(order);
  if (!isStrict && /^(in|de)creasing/.test(order)) return undefined;
  const sorted: Rule = { kind: 'sorted', place, direction };
  return isStrict ? [sorted, { kind: 'distinct', place: itemsOf(place) }] : [sorted];
}

const ORDER = String.raw`((?:strictly |non-)?(?:in|de)creasing|ascending|descending)`;
const NOUN = '(integers|numbers|values|elements|strings|words|characters|letters|points|pairs)';
const UNIQUE = '(?:pairwise )?(?:unique|distinct)';
const HOLDER = String.raw`(?:the |each |both |both the )?(?:given )?(?:binary |linked[- ])?(?:tree|list)s?`;

/** The first that makes sense of a line is taken. Each gets the groups of its pattern. */
const FORMS: [string, (scope: Scope, ...groups: string[]) => Rules][] = [
  ['(.*[<>=].*)', (scope, line) => readChain(line, scope)],
  [
    `the (?:total )?number of (?:the )?nodes(?: (?:in|of) (?:${HOLDER}|(?:the )?(\\w+)(?: tree)?))? (?:is|will be) (.*)`,
    (scope, name, range) =>
      name
        ? each(name, scope, (place) => readRange([lengthOf(place)], range, scope))
        : readRange(scope.nodeHolders.map(lengthOf), range, scope),
  ],
  [
    `(.*?) (?:is|are) (?:an? integer |integers )?((?:in the|between|from) .*)`,
    (scope, names, range) => each(names, scope, (place) => readRange([place], range, scope)),
  ],
  [
    `(.*?) (?:is|are) (?:an integer|integers)`,
    (scope, names) =>
      each(names, scope, (place) => (scope.typeAt(place) === 'int' ? [] : undefined)),
  ],
  [
    `(.*?) is (even|odd|(?:a multiple of|divisible by) (.*))`,
    (scope, term, kind, divisor = '2') =>
      readChain(`(${term}) % (${divisor}) == ${Number(kind === 'odd')}`, scope),
  ],
  [
    `(?:all )?(?:the )?(?:node values|values (?:of|in) (?:the nodes in )?the tree|Node\\.val) are ${UNIQUE}|each node has a unique value`,
    (scope) => all(scope.nodeHolders.map((place) => readDistinct(place, 'values', scope))),
  ],
  [
    `(?:all )?(?:of )?(?:the )?(?:${NOUN} (?:of |in )?)?(?:the )?(?:array |string )?(\\S+)(?: array)? (?:are|is) ${UNIQUE}`,
    (scope, noun = '', name) => each(name, scope, (place) => readDistinct(place, noun, scope)),
  ],
  [
    `(.*?) (?:contains?|consists? of|has) ${UNIQUE} ${NOUN}`,
    (scope, names, noun) => each(names, scope, (place) => readDistinct(place, noun, scope)),
  ],
  [
    `(.*?) (?:is|are) (?:guaranteed to be )?(?:sorted in )?(?:an? )?${ORDER}(?: order| array)?`,
    (scope, names, order) => {
      const read = (place: Place) => readOrder(place, order, scope);
      return /^the list$/i.test(names)
        ? all(scope.nodeHolders.map(read))
        : each(names, scope, read);
    },
  ],
  [
    `(.*?) (?:only )?(?:consists?|contains?|(?:is|are) (?:made up|composed))(?: only)?(?: of)? (.*)`,
    (scope, names, text) =>
      each(names, scope, (place) => readCharacters(place, text, scope, false)),
  ],
  [
    `(?:each|every|all(?: the)?) (?:characters?|letters?) (?:in|of) (\\S+) (?:is|are) (.*)`,
    (scope, name, text) => each(name, scope, (place) => readCharacters(place, text, scope, false)),
  ],
  [
    `(.*?) (?:is|are) (.*)`,
    (scope, names, text) => each(names, scope, (place) => readChoice(place, text, scope)),
  ],
];

const PATTERNS = FORMS.map(
  ([pattern, read]) => [new RegExp(`^(?:${pattern})$`, 'i'), read] as const,
);

export function readSentence(line: string, scope: Scope): Rules {
  for (const [pattern, read] of PATTERNS) {
    const match = pattern.exec(line);
    const rules = match && read(scope, ...match.slice(1));
    if (rules) return rules;
  }
}
