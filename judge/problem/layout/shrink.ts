/** Inputs that are one step simpler. Counts, positions and bounds that name a value move with it. */
import { cuts, interleave } from '../shapes/cuts.ts';
import { smaller } from '../shapes/dispatch.ts';
import {
  type Field,
  type Latest,
  type Layout,
  lengthOf,
  type Part,
  partsFor,
  POSITION,
  sizesOf,
  type Token,
  valueOf,
  type Values,
} from './layout.ts';
import { endsOf, heirsOf } from './tree.ts';

type Cut = [start: number, count: number];

/** A copy in which `change` has had each token, in the order of the text. */
function mapTokens(
  parts: Part[],
  values: Values,
  change: (token: Token, name: string, position?: number) => Token,
): Values {
  const copy = { ...values };
  for (const part of partsFor(parts, values)) {
    if (part.kind === 'one') copy[part.name] = change(values[part.name] as Token, part.name);
    else if (part.kind === 'list')
      copy[part.name] = (values[part.name] as Token[]).map((token, at) =>
        change(token, part.name, part.first + at),
      );
    else if (part.kind === 'rows')
      copy[part.name] = (values[part.name] as Values[]).map((row) =>
        mapTokens(part.parts, row, change),
      );
  }
  return copy;
}

/** Brings each number back within the bounds that earlier ones now set. */
function clamped({ parts, fields }: Layout, values: Values): Values {
  const latest: Latest = new Map();
  return mapTokens(parts, values, (token, name, position) => {
    if (typeof token === 'string') return token;
    if (position !== undefined) latest.set(POSITION, position);
    const [min, max] = [valueOf(fields[name].min, latest), valueOf(fields[name].max, latest)];
    const within = token < min ? min : token > max ? max : token;
    latest.set(name, typeof token === 'bigint' ? BigInt(within) : Number(within));
    return latest.get(name)!;
  });
}

/** Drops a run of the items or rows that `size` counts. A tree loses the edges that have become loops. */
function dropCounted(
  layout: Layout,
  parts: Part[],
  values: Values,
  size: string,
  [start, count]: Cut,
): Values {
  const copy = { ...values };
  for (const part of partsFor(parts, values)) {
    if (part.kind !== 'list' && part.kind !== 'rows') continue;
    let items = values[part.name] as Values[];
    if (lengthOf(part).name !== size) {
      if (part.kind === 'rows')
        items = items.map((row) => dropCounted(layout, part.parts, row, size, [start, count]));
    } else if (part.kind === 'rows' && part.name === layout.tree) {
      const [from, to] = endsOf(part);
      items = items.filter((row) => row[from] !== row[to]);
    } else {
      const at = start + 1 - (part.kind === 'list' ? part.first : 1);
      items = items.toSpliced(Math.max(0, Math.min(at, items.length - count)), count);
    }
    copy[part.name] = items;
  }
  return copy;
}

/** Takes a run of positions out of `size`: their items go, and the later ones are renumbered. */
export function without(
  layout: Layout,
  parts: Part[],
  values: Values,
  size: string,
  cut: Cut,
): Values {
  const [start, count] = cut;
  const goes = (position: number) => position > start && position <= start + count;
  const heirs = heirsOf(layout, values, size, goes);
  const listed = parts.flatMap((part) =>
    part.kind === 'list' && part.last.name === size ? part.name : [],
  );
  const renumbered = mapTokens(parts, values, (token, name) => {
    const bound = layout.fields[name].max.name;
    if (name === size) return (token as number) - count;
    if (bound !== size && !(bound === POSITION && listed.includes(name))) return token;
    if (typeof token === 'string') return token.slice(0, start) + token.slice(start + count);
    const position = heirs.get(token as number) ?? (token as number);
    return position <= start ? position : Math.max(start, position - count);
  });
  return dropCounted(layout, parts, renumbered, size, cut);
}

/** It halves its way towards the number nearest 0, in bigints so that large values stay exact. */
function* simplerTokens({ shape, min }: Field, token: Token): Generator<Token> {
  if (shape.kind !== 'int') {
    // A word whose length is another value gets shorter only with that.
    const { length } = token as string;
    const own =
      shape.kind === 'text' && min.name ? { ...shape, length: [length, length] as const } : shape;
    return yield* smaller(own, token as string) as Iterable<string>;
  }
  const [least, most] = shape.range;
  const simplest = BigInt(Math.min(Math.max(0, least), most));
  const distance = BigInt(token) - simplest;
  const sign = distance < 0n ? -1n : 1n;
  // Halving passes over the next simplest, and may miss every number of the parity that fails.
  const steps = new Set(distance * sign > 1n ? [distance, distance - sign] : []);
  for (let step = distance; step !== 0n; step /= 2n) steps.add(step);
  for (const step of steps)
    yield typeof token === 'bigint' ? token - step : Number(token) - Number(step);
}

function* smallerIn(
  layout: Layout,
  sizes: Set<string>,
  parts: Part[],
  values: Values,
): Generator<Values> {
  const own = partsFor(parts, values);
  yield* interleave(
    own.map(function* (part) {
      if (part.kind !== 'one' || !sizes.has(part.name)) return;
      const { min } = layout.fields[part.name];
      for (const cut of cuts(values[part.name] as number, min.name ? 0 : Number(min.plus)))
        yield without(layout, parts, values, part.name, cut);
    }),
  );
  yield* interleave(
    own.map(function* (part): Generator<Values> {
      if (part.kind === 'break' || part.kind === 'tagged' || sizes.has(part.name)) return;
      const { name } = part;
      const field = layout.fields[name];
      if (part.kind === 'one') {
        for (const token of simplerTokens(field, values[name] as Token))
          yield { ...values, [name]: token };
      } else if (part.kind === 'list') {
        const items = values[name] as Token[];
        for (const [at, item] of items.entries())
          for (const token of simplerTokens(field, item))
            yield { ...values, [name]: items.with(at, token) };
        // Equal values often matter because they are equal, so they also change together.
        for (const item of repeatedIn(items))
          for (const token of simplerTokens(field, item))
            yield { ...values, [name]: items.map((one) => (one === item ? token : one)) };
      } else {
        const rows = values[name] as Values[];
        for (const [at, row] of rows.entries())
          for (const simpler of smallerIn(layout, sizes, part.parts, row))
            yield { ...values, [name]: rows.with(at, simpler) };
      }
    }),
  );
}

function repeatedIn(items: Token[]): Set<Token> {
  const seen = new Set<Token>();
  return new Set(items.filter((item) => seen.has(item) || !seen.add(item)));
}

/** Large steps first. One may break a condition that joins values, such as that they all differ. */
export function* smallerInputs(layout: Layout, values: Values): Generator<Values> {
  for (const simpler of smallerIn(layout, sizesOf(layout), layout.parts, values))
    yield clamped(layout, simpler);
}
