/** For checkers that read what a program printed. */
import { numeral } from '../../judge/base/text.ts';
import { quoted } from './excerpts.ts';

export const tokensOf = (output: string): string[] => output.match(/[^ \t-\r]+/g) ?? [];

/** NaN, unless the token is a whole number in digits. */
export const wholeOf = (token = ''): number => (/^-?\d+$/.test(token) ? Number(token) : NaN);

/** Says that `token`, or the end of the output, stands in the place of `wanted`. */
export const misplaced = (token: string | undefined, wanted: string): string =>
  `Your output ${token === undefined ? 'ends' : `has ${quoted(token)}`} where ${wanted} should be.`;

export const surplus = (token: string, after: string): string =>
  `Your output should end after ${after}, but goes on with ${quoted(token)}.`;

/** Why the tokens are not the numbers from 1 to `n`, each once. */
export function whyNotEachOnce(tokens: string[], n: number): string | undefined {
  const isSeen = new Uint8Array(n + 1);
  for (const token of tokens) {
    const value = wholeOf(token);
    if (!(value >= 1 && value <= n)) return misplaced(token, `a number from 1 to ${numeral(n)}`);
    if (isSeen[value]) return `Your output has ${numeral(value)} twice.`;
    isSeen[value] = 1;
  }
  return tokens.length < n ? `Your output lacks ${numeral(isSeen.indexOf(0, 1))}.` : undefined;
}
