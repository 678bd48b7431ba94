import { type Kind, mismatch, type Range, showRange, within } from './kind.ts';

export interface IntShape {
  kind: 'int';
  range: Range;
}

export const int = (min: number, max: number): IntShape => ({ kind: 'int', range: [min, max] });

const phrase = ({ range }: IntShape): string =>
  range[1] - range[0] === 1 ? range.join(' or ') : `an integer from ${showRange(range)}`;

export const intKind: Kind<IntShape, number> = {
  check: (shape, value, name) =>
    Number.isInteger(value) && within(value as number, shape.range)
      ? undefined
      : mismatch(name, phrase(shape), value),
  describe: (shape, name) => [`\`${name}\` is ${phrase(shape)}.`],
  typeName: () => 'number',
  *smaller({ range: [min, max] }, value) {
    const simplest = Math.min(Math.max(0, min), max);
    for (let step = value - simplest; step !== 0; step = Math.trunc(step / 2)) yield value - step;
  },
};
