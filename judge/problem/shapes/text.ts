import { cuts } from './cuts.ts';
import { int, intKind } from './int.ts';
import { type Kind, mismatch, type Range, showCount, within } from './kind.ts';

export const DIGITS = '0123456789';
export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export interface TextShape {
  kind: 'text';
  /** The allowed characters, simplest first. */
  alphabet: string;
  length: Range;
}

export const text = (alphabet: string, length: Range): TextShape => ({
  kind: 'text',
  alphabet,
  length,
});

/** One character of `alphabet`, as in the cell of a grid. */
export const character = (alphabet: string): TextShape => text(alphabet, [1, 1]);

function phrase({ alphabet, length }: TextShape): string {
  if (alphabet === DIGITS) return `a string of ${showCount(length, 'digit')}`;
  if (alphabet === LETTERS) return `a string of ${showCount(length, 'lower-case letter')}`;
  if (length[1] === 1) return `one of ${[...alphabet].map((letter) => `"${letter}"`).join(', ')}`;
  return `a string of ${showCount(length, 'character')} out of "${alphabet}"`;
}

export const textKind: Kind<TextShape, string> = {
  check(shape, value, name) {
    if (typeof value !== 'string') return mismatch(name, `${phrase(shape)}, in quotes`, value);
    const fits =
      within(value.length, shape.length) && [...value].every((c) => shape.alphabet.includes(c));
    return fits ? undefined : mismatch(name, phrase(shape), value);
  },
  describe: (shape, name) => [`\`${name}\` is ${phrase(shape)}.`],
  typeName: () => 'string',
  *smaller({ alphabet, length }, value) {
    const letters = [...value];
    for (const cut of cuts(value.length, length[0])) yield letters.toSpliced(...cut).join('');
    for (const [at, letter] of letters.entries()) {
      const rank = alphabet.indexOf(letter);
      for (const simpler of intKind.smaller(int(0, rank), rank))
        yield letters.with(at, alphabet[simpler]).join('');
    }
  },
};
