import { type Kind, mismatch, showRange, stating, within } from './kind.ts';
import type { FloatShape, IntShape, Range } from './shape.ts';

const phrase = ({ kind, range }: IntShape | FloatShape): string =>
  kind === 'int' && range[1] - range[0] === 1
    ? range.join(' or ')
    : `${kind === 'int' ? 'an integer' : 'a number'} from ${showRange(range)}`;

/** Whole numbers between the one nearest 0 and `value`, the simplest first. */
export function* towardsZero([min, max]: Range, value: number): Generator<number> {
  const simplest = Math.min(Math.max(0, min), max);
  for (let step = value - simplest; step !== 0; step = Math.trunc(step / 2)) yield value - step;
}

export const intKind: Kind<IntShape, number> = {
  check: (shape, value, name) =>
    Number.isInteger(value) && within(value as number, shape.range)
      ? undefined
      : mismatch(name, phrase(shape), value),
  describe: (shape, name) => stating([shape.range], `\`${name}\` is ${phrase(shape)}.`),
  smaller: ({ range }, value) => towardsZero(range, value),
};

export const floatKind: Kind<FloatShape, number> = {
  check: (shape, value, name) =>
    typeof value === 'number' && within(value, shape.range)
      ? undefined
      : mismatch(name, phrase(shape), value),
  describe: (shape, name) => stating([shape.range], `\`${name}\` is ${phrase(shape)}.`),
  *smaller({ range: [min, max] }, value) {
    if (Number.isInteger(value))
      return yield* towardsZero([Math.ceil(min), Math.floor(max)], value);
    for (let digits = 0; +value.toFixed(digits) !== value && digits < 16; digits++) {
      yield +value.toFixed(digits) + 0;
    }
  },
};
