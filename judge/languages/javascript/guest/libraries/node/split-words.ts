/** Most programs cut their input with `split(/\s+/)`, which QuickJS does ten times slower than `split(' ')`. */
import { replaceMethods } from '../../shims/replace.ts';

const OTHER_SPACES =
  '\n\r\t\v\f\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000\ufeff';

/** Below this length, the engine's own way is the quicker. */
const LONG = 1000;

const { split } = String.prototype;
const cut = (text: string, at: unknown, limit?: number): string[] =>
  Reflect.apply(split, text, [at, limit]);

function wordsOf(text: string): string[] {
  for (const space of OTHER_SPACES) {
    const parts = cut(text, space);
    if (parts.length > 1) text = parts.join(' ');
  }
  const words = cut(text, ' ');
  // Space at either end leaves an empty word there, as with the regular expression.
  return words.includes('', 1)
    ? words.filter((word, at) => word !== '' || at === 0 || at === words.length - 1)
    : words;
}

export function quickenSplit(): void {
  const methods = {
    split(this: string, at: unknown, limit?: number): string[] {
      const isWords = at instanceof RegExp && at.source === '\\s+' && limit === undefined;
      return isWords && this.length >= LONG ? wordsOf(`${this}`) : cut(this, at, limit);
    },
  };
  replaceMethods([String.prototype, methods]);
}
