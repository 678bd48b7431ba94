/** Random inputs of a layout. They keep to its limits, but know nothing of a problem's rules. */
import type { Random } from '../../base/random.ts';
import { sampleCount, sampleInt, sampleText, type Scale } from '../shapes/sample.ts';
import { build, type Context } from './build.ts';
import {
  type Field,
  isWide,
  type Layout,
  partsIn,
  sizesOf,
  type Token,
  valueOf,
  type Values,
} from './layout.ts';
import { plantTree } from './tree.ts';

/** Of a value that must differ from others. The variety doubles with each. */
const TRIES = 40;

function sampleWide(min: bigint, max: bigint, random: Random, { variety, edge }: Scale): bigint {
  const clamp = (value: bigint) => (value < min ? min : value > max ? max : value);
  if (edge === 'mixed')
    return clamp(random.pick([min, min + 1n, 0n, 2n ** 53n + 1n, max - 1n, max]));
  if (edge) return edge === 'least' ? min : max;
  const reach = variety < 1e9 ? BigInt(variety) : max - min;
  const [least, most] = [clamp(clamp(0n) - reach), clamp(clamp(0n) + reach)];
  const bits = [0, 1, 2].reduce((all) => (all << 32n) + BigInt(random.int(0, 2 ** 32 - 1)), 0n);
  return least + (bits % (most - least + 1n));
}

export function sampleInput(layout: Layout, random: Random, scale: Scale): Values {
  const sizes = sizesOf(layout);
  const outermost = new Set(layout.parts.flatMap((part) => ('name' in part ? part.name : [])));
  // Where rows have sizes or words of their own, the two levels share the items.
  const isNested = partsIn(layout.parts).some(
    (part) =>
      part.kind === 'one' &&
      !outermost.has(part.name) &&
      (sizes.has(part.name) || layout.fields[part.name].shape.kind === 'text'),
  );
  const items = isNested ? Math.max(Math.min(4, scale.items), Math.sqrt(scale.items)) : scale.items;

  function draw(
    name: string,
    field: Field,
    { latest, sums, rowsLeft }: Context,
    now: Scale,
  ): Token {
    const { shape, total = Infinity } = field;
    if (shape.kind === 'choice') return random.pick(shape.words);
    const [least, most] = [valueOf(field.min, latest), valueOf(field.max, latest)];
    if (isWide(field)) return sampleWide(BigInt(least), BigInt(most), random, now);
    const min = Number(least);
    const room = total - (sums.get(name) ?? 0) - rowsLeft * min;
    const range = [min, Math.max(min, Math.min(Number(most), room))] as const;
    if (shape.kind === 'text') return sampleText({ ...shape, length: range }, random, now);
    if (sizes.has(name)) return sampleCount(range, random, now.items);
    // A position may be anywhere, however few different values the other numbers have.
    const isPosition = field.max.name !== undefined && sizes.has(field.max.name);
    return isPosition && !now.edge ? random.int(...range) : sampleInt(range, random, now);
  }

  const values = build(layout, {
    token(name, field, context) {
      let token = draw(name, field, context, { ...scale, items });
      const clashes = () =>
        context.seen.get(name)?.has(token) ||
        (field.unlike && context.latest.get(field.unlike) === token);
      for (let tries = 1; tries < TRIES && clashes(); tries++)
        token = draw(name, field, context, {
          items: items + tries,
          variety: scale.variety * 2 ** tries,
        });
      return token;
    },
    tag: (tags) => random.pick(tags),
  });
  return plantTree(layout, values, random);
}
