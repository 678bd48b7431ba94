/** Reads a list of characters in words, such as `lowercase English letters, digits and '_'`. */
import { CAPITALS, DIGITS, LETTERS, PRINTABLE } from '../../problem/shapes/shape.ts';

const between = (first: string, last: string): string =>
  [...PRINTABLE].filter((one) => one >= first && one <= last).join('');

const LETTER = String.raw`(?:(?:English|Latin) )?(?:letters?|characters?|alphabets?)`;
const CASE = String.raw`(?:lower|upper)[- ]?case`;
const BOTH = String.raw`(?:both )?${CASE}(?:,| and| or| and/or) ${CASE}`;

/** Each is taken out of the text in turn, so a narrower phrase stands before a wider one. */
const PHRASES: [string, (...quoted: string[]) => string][] = [
  [
    String.raw`(?:(?:an? )?(?:digits?|(?:${CASE} )?${LETTER}) )?(?:in the range|from|between) \[?'(.)'(?:,| to| and| -) ?'(.)'\]?`,
    between,
  ],
  [String.raw`(?:(?:digits|letters) )?'(.)' (?:to|-) '(.)'`, between],
  [String.raw`digits? (\d) (?:and|or) (\d)\b`, (first, second) => first + second],
  [String.raw`digits? (?:from |in the range )?[[(]?(\d)(?: to |-|, ?)(\d)[\])]?`, between],
  [String.raw`(?:the )?(?:digits?|letters?|characters?):? (?=')`, () => ''],
  [String.raw`'([^']+|')'`, (characters) => characters],
  [String.raw`(?:English )?${BOTH} ${LETTER}|${LETTER} \(${BOTH}\)`, () => LETTERS + CAPITALS],
  [String.raw`(?:English )?lower[- ]?case ${LETTER}`, () => LETTERS],
  [String.raw`(?:English )?(?:upper[- ]?case|capital) ${LETTER}`, () => CAPITALS],
  [String.raw`(?:English )?letters?`, () => LETTERS + CAPITALS],
  [String.raw`printable ASCII characters?`, () => PRINTABLE],
  [String.raw`digits?`, () => DIGITS],
  [String.raw`spaces?`, () => ' '],
];

const FILLER =
  /\b(?:only|and|or|an?|the|either|characters?|parentheses|plus|minus|dots?|inclusive)\b|[\s,:()/]/gi;

/** Nothing, unless every word is understood. */
export function readAlphabet(text: string): string | undefined {
  let alphabet = '';
  let rest = text;
  for (const [phrase, characters] of PHRASES) {
    rest = rest.replace(new RegExp(phrase, 'gi'), (_, first, last) => {
      alphabet += characters(first, last);
      return ' ';
    });
  }
  const isWhole = alphabet && rest.replace(FILLER, '') === '';
  // Letters come first, so that a reduced input is easy to read.
  const rank = (one: string) => Number(!LETTERS.includes(one));
  return isWhole ? [...new Set(alphabet)].sort((a, b) => rank(a) - rank(b)).join('') : undefined;
}
