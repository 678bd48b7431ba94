/** Reads limits as statements write them, such as `1 <= k <= nums.length <= 10^5`. */
import { leadOf, placesOfRule, type Rule } from './rules.ts';
import { readSentence, type Scope } from './sentences.ts';
import {
  indicesOf,
  type Place,
  placeOf,
  rangeOf,
  readTerms,
  type Term,
  UNBOUNDED,
  within,
} from './terms.ts';

/** The parameters that one call sees, with their types as a signature writes them. */
export type Types = Record<string, string>;

export interface Limits {
  /** Each line, with no rules if it could not be read. */
  lines: { text: string; rules?: Rule[] }[];
  rules: Rule[];
  /** How many calls an object gets. */
  mostCalls?: number;
}

const LONGEST_LINE = 300;

const SPELLINGS: [RegExp, string][] = [
  [/`|(?<!['"])\$|\$(?!['"])|^\s*[-*•] /g, ''],
  [/[≤⩽]|\\leq?(?:slant)?\b/g, '<='],
  [/[≥⩾]|\\geq?(?:slant)?\b/g, '>='],
  [/≠|\\neq?\b|!==/g, '!='],
  [/\\lt\b/g, '<'],
  [/[·⋅×]|\\cdot|\\times|(?<=\d) x (?=\d)/g, '*'],
  [/[−–]/g, '-'],
  [/(?<!')["“”]|[‘’]/g, "'"],
  [/(?<=\w) ?\*\* ?(?=\w)/g, '^'],
  [/\^\{(.*?)\}/g, '^($1)'],
  [/(?<=\d)(?:\\,|_)(?=\d{3})/g, ''],
  [/(?<![\w'^.])(\d+)([a-z])\b(?!')/g, '$1 * $2'],
  [/ ==? (?=\d+ or )/g, ' is '],
  [/\b(?:the value of each node(?: in the (?:tree|list))?|each node's value)\b/gi, 'Node.val'],
  [/\s+/g, ' '],
  [/^ ?(?:it is guaranteed that |the input is generated such that )?| ?[.;]? ?$/gi, ''],
];

export function normalised(line: string): string {
  const spelled = line.replace(/[⁰¹²³⁴-⁹]+/g, (digits) => `^${digits.normalize('NFKC')}`);
  const text = SPELLINGS.reduce((left, [from, to]) => left.replace(from, to), spelled);
  // In a range such as [1,100], a comma parts two numbers.
  return text.replace(/(?<!\[-?\d*)\b\d{1,3}(?:,\d{3})+\b/g, (n) => n.replaceAll(',', ''));
}

export function typeAt(types: Types, { name, steps, isLength }: Place): string | undefined {
  let type = Object.hasOwn(types, name) ? types[name] : undefined;
  for (let depth = 0; depth < steps.length + Number(isLength); depth++) {
    if (type?.endsWith('[]')) type = type.slice(0, -2);
    else if (type === 'ListNode' || type === 'TreeNode') type = 'int';
    else type = type === 'string' || type === 'char' ? 'letter' : undefined;
  }
  return type && (isLength || type === 'cycle' || type === 'node') ? 'int' : type;
}

const ROW = /^(\w+\[[a-z]\]) ?==? ?\[([\w, ]+)\]$/;

/** A subscript is lost in a copy as plain text, so `u_i` and `ui` are one name. */
const bare = (name: string): string => name.replaceAll('_', '');

/** Gives meaning to names that are no parameters: `n == nums.length`, or `edges[i] = [u_i, v_i]`. */
function define(line: string, scope: Scope, defined: Map<string, Term>): void {
  const [, row, fields] = ROW.exec(line) ?? [];
  const [place] = (row && scope.terms(row)) || [];
  if (place?.kind === 'place') {
    for (const [at, field] of fields.split(',').entries())
      defined.set(bare(field.trim()), within(place, at));
  }
  const [, counted] = /^the number of nodes in the (?:tree|list) is ([a-z]+)$/i.exec(line) ?? [];
  if (counted && scope.nodeHolders.length === 1 && !scope.terms(counted))
    defined.set(counted, { ...scope.nodeHolders[0], isLength: true });
  for (const equation of line.split(/[<>!]=?/)) {
    const sides = equation.split(/==?/).map((side) => side.trim());
    const length = sides
      .flatMap((side) => scope.terms(side) ?? [])
      .find((term) => term.kind === 'place' && term.isLength) as Place | undefined;
    for (const name of length ? sides : []) {
      if (!/^[a-z]\w*$/i.test(name) || scope.terms(name)) continue;
      // Every row has that length, so the first one tells it.
      const steps = length!.steps.map((step) => (typeof step === 'string' ? 0 : step));
      defined.set(bare(name), { ...length!, steps });
    }
  }
}

function readRow(line: string, scope: Scope): Rule[] | undefined {
  const [, row, fields] = ROW.exec(line) ?? [];
  const names = fields?.split(',') ?? [];
  return names.length > 0 && names.every((name) => /^ ?[a-z]/i.test(name))
    ? readSentence(`${row}.length == ${names.length}`, scope)
    : undefined;
}

/** It compares like with like, ranges over one list, and names only what one call sees. */
function isCheckable(rule: Rule, calls: Types[]): boolean {
  const places = placesOfRule(rule);
  if (places.length === 0) return true;
  const indices = indicesOf(leadOf(rule));
  const isOfTexts =
    rule.kind === 'compare' &&
    rule.relation.length === 2 &&
    rule.relation !== '<=' &&
    [rule.left, rule.right].every(({ kind }) => kind === 'place');
  return (
    places.every((place) => indicesOf(place).every((index) => indices.includes(index))) &&
    calls.some((types) => {
      const found = places.map((place) => typeAt(types, place));
      if (rule.kind !== 'compare') return found.every(Boolean);
      return (
        found.every((type) => type === 'int' || type === 'float') ||
        (isOfTexts && found.every((type) => type === 'string'))
      );
    })
  );
}

const CALLS =
  /^at most (.*?) calls (?:in total )?(?:will be|are) made(?: in total)?(?: to (?:each function )?\w+(?:(?:,| and| or|, and|, or) \w+)*(?: each| in total)?)?$/i;

/** `calls` has the parameters of a function, or those of each method along with its constructor's. */
export function readLimits(text: string, calls: Types[]): Limits {
  const types: Types = Object.assign({}, ...calls);
  const nodeHolders = Object.keys(types)
    .filter((name) => /^(List|Tree)Node$/.test(types[name]))
    .map(placeOf);
  const defined = new Map<string, Term>();
  const nodeValues = nodeHolders.map(({ name }) => `${name}[node]`).join(', ');
  const names = (name: string) =>
    Object.hasOwn(types, name) ? placeOf(name) : defined.get(bare(name));
  const scope: Scope = {
    terms: (source) =>
      readTerms(
        source
          .replace(/\b(?:List|Tree)?node\.val\b/gi, nodeValues)
          .replace(/\|(.+?)\|/g, (_, inner) =>
            /\[\]$|^string$/.test(types[inner] ?? '') ? `len(${inner})` : `abs(${inner})`,
          ),
        names,
      ),
    typeAt: (place) => typeAt(types, place),
    nodeHolders,
  };

  const written = text.split('\n').flatMap((line) => line.trim() || []);
  const plain = written.map((line) => (line.length > LONGEST_LINE ? '' : normalised(line)));
  for (const line of plain) define(line, scope, defined);

  let mostCalls: number | undefined;
  function read(line: string): Rule[] | undefined {
    const [count] = scope.terms(CALLS.exec(line)?.[1] ?? '') ?? [];
    const most = count && rangeOf(count, () => UNBOUNDED)[1];
    if (most >= 1 && most < Infinity) {
      mostCalls = Math.min(mostCalls ?? most, most);
      return [];
    }
    const rules = readRow(line, scope) ?? readSentence(line, scope);
    return rules?.every((rule) => isCheckable(rule, calls))
      ? rules.filter((rule) => placesOfRule(rule).length > 0)
      : undefined;
  }
  const lines = written.map((line, at) => ({ text: line, rules: read(plain[at]) }));
  return { lines, rules: lines.flatMap(({ rules = [] }) => rules), mostCalls };
}
