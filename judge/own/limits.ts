/** Reads limits as statements write them, such as `1 <= nums.length <= 10^5`. */
import { DIGITS, LETTERS, type Range } from '../problem/shapes/shape.ts';

/** A path is a name, with `[]` for each step into a list. */
export interface Limits {
  range(path: string): Range | undefined;
  length(path: string): Range | undefined;
  alphabet(path: string): string | undefined;
  isDistinct(path: string): boolean;
  /** Its rows are said to share one length. */
  isRectangle(path: string): boolean;
  isSquare(path: string): boolean;
  /** The lines of which nothing could be made. */
  unread: string[];
}

/** Such as `-2^31`, `5 * 10^4` or `2^31 - 1`. */
function numberOf(text: string): number | undefined {
  const match = /^(-)?(?:([\d.]+)\*)?([\d.]+(?:e\d+)?)(?:\^(\d+))?([+-]\d+)?$/.exec(
    text.replace(/[\s{}_]|,(?=\d{3})/g, ''),
  );
  if (!match) return undefined;
  const [, sign, factor = 1, base, power = 1, more = 0] = match;
  const value = (sign ? -1 : 1) * +factor * (+base) ** +power + +more;
  return Number.isNaN(value)
    ? undefined
    : Math.max(-Number.MAX_SAFE_INTEGER, Math.min(value, Number.MAX_SAFE_INTEGER));
}

const keyOf = (subject: string): string =>
  subject
    .trim()
    .replace(/\[\w*\]/g, '[]')
    .replace(/^(?:len\((.*)\)|\|(.*)\|)$/, '$1$2.length');

const KINDS_OF_CHARACTER: [RegExp, string][] = [
  [/lower-?case|(?<!upper-?case )English letters/i, LETTERS],
  [/upper-?case|(?<!lower-?case )English letters/i, LETTERS.toUpperCase()],
  [/digits/i, DIGITS],
  [/spaces/i, ' '],
];

export function readLimits(text: string): Limits {
  const ranges = new Map<string, Range>();
  /** Keys that are said to be equal. */
  const equals: string[][] = [];
  const alphabets = new Map<string, string>();
  const distinct: string[] = [];

  function readChain(line: string): boolean {
    const pieces = line.split(/(<=|<|==)/).map((piece) => piece.trim());
    const terms = pieces.filter((_, at) => at % 2 === 0);
    const subjects = terms
      .filter((term) => numberOf(term) === undefined)
      .flatMap((term) => term.split(',').map(keyOf));
    if (terms.length < 2 || !subjects.every((subject) => /^[\w.[\]]+$/.test(subject))) return false;
    if (!line.includes('<')) {
      const size = terms.map(numberOf).find((value) => value !== undefined);
      if (size === undefined) equals.push(subjects);
      else for (const subject of subjects) ranges.set(subject, [size, size]);
      return true;
    }
    const [least, most] = [numberOf(terms[0]), numberOf(terms.at(-1)!)];
    if (least === undefined || most === undefined || least > most) return false;
    for (const subject of subjects)
      ranges.set(subject, [
        least + Number(pieces[1] === '<'),
        most - Number(pieces.at(-2) === '<'),
      ]);
    // What it says of the order of its subjects is not kept.
    return terms.length === 3;
  }

  function readWords(line: string): boolean {
    const [, least, most] = /number of (?:the )?nodes.*\[(.*),(.*)\]/i.exec(line) ?? [];
    if (most) return readChain(`${least} <= nodes <= ${most}`);
    const [, calls] = /^at most (.*?) calls/i.exec(line) ?? [];
    if (calls) return readChain(`1 <= calls <= ${calls}`);
    const [, subject, values] =
      /^(\S+) is (?:either )?(\d(?:, (?:or )?\d| or \d)+)$/.exec(line) ?? [];
    if (subject) return readChain(`${values[0]} <= ${subject} <= ${values.at(-1)}`);
    if (/\b(unique|distinct)$/.test(line)) return distinct.push(line) > 0;

    const [, names, kinds] = /^(.*?) (?:consists?|contains?|is|are) (.*)/.exec(line) ?? [];
    const quoted = [...(kinds ?? '').matchAll(/'([^']+)'/g)].map(([, characters]) => characters);
    const alphabet = [
      ...KINDS_OF_CHARACTER.flatMap(([sign, characters]) =>
        sign.test(kinds ?? '') ? characters : [],
      ),
      ...quoted,
    ].join('');
    if (!alphabet || /symbols|ASCII/.test(kinds)) return false;
    for (const name of names.split(/,? and |,/)) alphabets.set(keyOf(name), alphabet);
    return true;
  }

  const lines = text.split('\n').map((line) =>
    line
      .slice(0, 300)
      .replace(/[`$]|^\s*[*•] |^\s*- |\.\s*$/g, '')
      .replace(/≤|\\leq?/g, '<=')
      .replace(/[·×]|\\cdot|\\times/g, '*')
      .replaceAll('−', '-')
      .trim(),
  );
  const unread = lines.filter((line) => line && !readChain(line) && !readWords(line));
  const alike = (key: string) => [key, ...equals.filter((keys) => keys.includes(key)).flat()];
  const range = (key: string) =>
    alike(key)
      .map((one) => ranges.get(one))
      .find(Boolean);
  return {
    range,
    length: (path) => range(`${path}.length`),
    alphabet: (path) => alphabets.get(path) ?? alphabets.get(`${path}[]`),
    isDistinct: (path) => distinct.some((line) => line.split(/\W+/).includes(path)),
    isRectangle: (path) => alike(`${path}[].length`).length > 1,
    isSquare: (path) =>
      alike(`${path}[].length`).some((key) => alike(`${path}.length`).includes(key)),
    unread,
  };
}
