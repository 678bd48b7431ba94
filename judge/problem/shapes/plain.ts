/** The kinds that hold nothing and have no limits. */
import { type Kind, mismatch } from './kind.ts';
import type { ChoiceShape, Shape } from './shape.ts';

export const booleanKind: Kind<Shape, boolean> = {
  check: (_shape, value, name) =>
    typeof value === 'boolean' ? undefined : mismatch(name, 'true or false', value),
  describe: (_shape, name) => [`\`${name}\` is true or false.`],
  smaller: (_shape, value) => (value ? [false] : []),
};

const oneOf = ({ words }: ChoiceShape): string =>
  `one of ${words.map((word) => `"${word}"`).join(', ')}`;

export const choiceKind: Kind<ChoiceShape, string> = {
  check: (shape, value, name) =>
    shape.words.includes(value as string) ? undefined : mismatch(name, oneOf(shape), value),
  describe: (shape, name) => [`\`${name}\` is ${oneOf(shape)}.`],
  smaller: ({ words }, value) => words.slice(0, words.indexOf(value)),
};

export const anythingKind: Kind<Shape> = {
  check: () => undefined,
  describe: () => [],
  smaller: () => [],
};
