/** Code as a row of words and signs, for comparing pieces that are written alike. */
import type { Parsed } from './parsed.ts';

/** What only ends or groups statements is left out. */
export const TOKENS = /[\w$]+|->|[-+*/%<>=!&|^?]+|[^\s;{}]/g;

const SYNONYMS = new Map([
  ['===', '=='],
  ['!==', '!='],
  ['const', 'let'],
  ['var', 'let'],
]);

export const tokensOf = (code: string): string[] =>
  (code.match(TOKENS) ?? []).map((token) => SYNONYMS.get(token) ?? token);

export const withoutComments = ({ source, layout }: Parsed): string =>
  source
    .replace(/\/\*.*?(\*\/|$)/gs, '')
    .split('\n')
    .map((line) => line.split(layout.comment)[0])
    .join('\n');

export const trigramsOf = (tokens: string[]): string[] =>
  tokens.slice(2).map((token, at) => `${tokens[at]} ${tokens[at + 1]} ${token}`);

/** Dice's coefficient: 1 for equal sets, and 0 for those with nothing in common. */
export const overlap = (a: Set<string>, b: Set<string>): number =>
  (2 * [...a].filter((item) => b.has(item)).length) / (a.size + b.size || 1);
