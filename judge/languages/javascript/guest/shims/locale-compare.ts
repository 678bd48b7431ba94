/** QuickJS compares by code unit. This is Node's order for English, whatever locale is asked for. */
import { replaceMethods } from './replace.ts';

interface Options {
  numeric?: boolean;
  sensitivity?: 'base' | 'accent' | 'case' | 'variant';
  caseFirst?: string;
  ignorePunctuation?: boolean;
}

/** Unicode's order for ASCII. Other characters follow, by their codes. */
const PUNCTUATION = '\t\n\v\f\r _-,;:!?.\'"()[]{}@*/\\&#%';
const ORDER = `${PUNCTUATION}\`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz`;
const ACCENTS =
  '\u0301\u0300\u0306\u0302\u030c\u030a\u0308\u030b\u0303\u0307\u0338\u0327\u0328\u0304';

/** Each character's place in ORDER, as a character. Zero is kept to end a part of a key. */
const RANKS = new Map([...ORDER].map((unit, at) => [unit, String.fromCharCode(at + 1)]));

/** A string whose codes order texts by their letters, then their accents, then their cases. */
function keyOf(text: string, options: Options): string {
  const { numeric, sensitivity = 'variant', caseFirst, ignorePunctuation } = options;
  let [letters, accents, cases] = ['', '', ''];
  const whole = text.normalize('NFD');
  for (const unit of numeric ? (whole.match(/\d+|[^]/gu) ?? []) : whole) {
    const lower = unit.toLowerCase();
    const rank = RANKS.get(lower);
    if (numeric && unit[0] >= '0' && unit[0] <= '9') {
      const digits = unit.replace(/^0+/, '');
      letters += RANKS.get('0') + String.fromCharCode(digits.length) + digits;
    } else if (rank) {
      if (ignorePunctuation && PUNCTUATION.includes(unit)) continue;
      letters += rank;
    } else if (unit >= '\u0300' && unit <= '\u036f') {
      accents += ACCENTS.includes(unit) ? String.fromCharCode(2 + ACCENTS.indexOf(unit)) : unit;
      continue;
    } else if (unit < '\xa0') continue;
    else letters += lower;
    accents += '\x01';
    cases += (unit !== lower) === (caseFirst === 'upper') ? 'a' : 'b';
  }
  if (sensitivity === 'base' || sensitivity === 'case') accents = '';
  if (sensitivity === 'base' || sensitivity === 'accent') cases = '';
  return `${letters}\0${accents}\0${cases}`;
}

/** Strings of these alone, as most are, are already in the order of their codes. */
const PLAIN = /^[ 0-9a-z]*$/;

/** A sort meets each string many times, so what is found out about one is kept, up to a point. */
function remembered<T>(work: (text: string) => T): { known: Map<string, T>; learn: typeof work } {
  const known = new Map<string, T>();
  return {
    known,
    learn(text) {
      if (known.size === 200_000) known.clear();
      return known.set(text, work(text)).get(text)!;
    },
  };
}

const { known: plain, learn: isPlain } = remembered((text) => PLAIN.test(text));
const { known: keys, learn: usualKey } = remembered((text) => keyOf(text, {}));

function localeCompare(this: string, other: string, _locale?: unknown, options?: Options): number {
  let a = `${this}`;
  let b = `${other}`;
  if (options) {
    a = keyOf(a, options);
    b = keyOf(b, options);
  } else if (!((plain.get(a) ?? isPlain(a)) && (plain.get(b) ?? isPlain(b)))) {
    a = keys.get(a) ?? usualKey(a);
    b = keys.get(b) ?? usualKey(b);
  }
  return a < b ? -1 : a === b ? 0 : 1;
}

export default replaceMethods([String.prototype, { localeCompare }]);
