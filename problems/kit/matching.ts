/** For problems that look for one long word in another. */
import { times } from '../../judge/base/sequences.ts';

/** Where `pattern` starts in `text`, from 0. It takes linear time, which `indexOf` does not promise. */
export function startsOf(text: string, pattern: string): number[] {
  const border = new Int32Array(pattern.length);
  function extend(matched: number, letter: string): number {
    while (matched > 0 && pattern[matched] !== letter) matched = border[matched - 1];
    return pattern[matched] === letter ? matched + 1 : 0;
  }
  for (let at = 1; at < pattern.length; at++) border[at] = extend(border[at - 1], pattern[at]);
  const starts = [];
  for (let at = 0, matched = 0; at < text.length; at++) {
    matched = extend(matched, text[at]);
    if (matched === pattern.length) starts.push(at + 1 - matched);
  }
  return starts;
}

/**
 * The Thue–Morse word over two letters. At 1,024 letters, or a higher power of 2, swapping the two
 * changes no polynomial hash modulo 2⁶⁴ whose base is odd.
 */
export function thueMorse(length: number, letters: string): string {
  const bits = new Uint8Array(length);
  for (let at = 1; at < length; at++) bits[at] = bits[at >> 1] ^ (at & 1);
  return times(length, (at) => letters[bits[at]]).join('');
}

/** The Fibonacci word, which has borders and palindromes of many lengths, nested in one another. */
export function fibonacciWord(length: number): string {
  let [shorter, word] = ['a', 'ab'];
  while (word.length < length) [shorter, word] = [word, word + shorter];
  return word.slice(0, length);
}
