import { cuts } from './cuts.ts';
import { type Kind, mismatch, showCount, stating, within } from './kind.ts';
import { towardsZero } from './number.ts';
import { BYTES, CAPITALS, DIGITS, LETTERS, PRINTABLE, type TextShape } from './shape.ts';

const NOUNS = new Map([
  [DIGITS, 'digit'],
  [LETTERS, 'lower-case letter'],
  [CAPITALS, 'capital letter'],
  [LETTERS + CAPITALS, 'letter/letters of either case'],
  [LETTERS + CAPITALS + DIGITS, 'letter or digit/letters of either case or digits'],
  [PRINTABLE, 'printable ASCII character'],
  [BYTES, 'character/characters with codes from 0 to 255'],
]);

function phrase({ alphabet, length }: TextShape): string {
  if (alphabet === undefined) return `a string of ${showCount(length, 'character')}`;
  const [one, many] = NOUNS.get(alphabet)?.split('/') ?? [];
  if (one) return `a string of ${showCount(length, one, many)}`;
  if (length[1] === 1) return `one of ${[...alphabet].map((letter) => `"${letter}"`).join(', ')}`;
  return `a string of ${showCount(length, 'character')} out of "${alphabet}"`;
}

export const textKind: Kind<TextShape, string> = {
  check(shape, value, name) {
    if (typeof value !== 'string') return mismatch(name, `${phrase(shape)}, in quotes`, value);
    const { alphabet, length } = shape;
    const fits =
      within(value.length, length) && (!alphabet || [...value].every((c) => alphabet.includes(c)));
    return fits ? undefined : mismatch(name, phrase(shape), value);
  },
  describe: (shape, name) => stating([shape.length], `\`${name}\` is ${phrase(shape)}.`),
  *smaller({ alphabet = LETTERS, length }, value) {
    const letters = [...value];
    for (const cut of cuts(letters.length, length[0])) yield letters.toSpliced(...cut).join('');
    for (const [at, letter] of letters.entries()) {
      const rank = Math.max(0, alphabet.indexOf(letter));
      for (const simpler of towardsZero([0, rank], rank))
        yield letters.with(at, alphabet[simpler]).join('');
    }
  },
};
