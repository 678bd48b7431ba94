/** The kinds of input that are made: small ones to compare answers on, and the largest. */
import type { Random } from '../../base/random.ts';
import { lengthOf, partsIn, type RowsPart, sizesOf } from '../../problem/layout/layout.ts';
import type { Scale } from '../../problem/shapes/sample.ts';
import type { Resize } from '../limits/largest.ts';
import { rangeOf } from '../limits/terms.ts';
import { evaluate, floorOf, holds, least, most, namesIn } from './arithmetic.ts';
import type { Plan, Variable } from './plan.ts';
import type { Range, Style } from './sample.ts';

/** So few tests in a small input leave each of them some size. */
const MOST_TESTS = 3;

const MOST_NODES = 1e6;

const clamped = (value: bigint, [low, high]: Range): bigint => most(low, least(high, value));

function anyIn([low, high]: Range, random: Random): bigint {
  if (high - low < 2n ** 48n) return low + BigInt(random.int(0, Number(high - low)));
  const bits = [0, 1, 2, 3].reduce((all) => (all << 36n) + BigInt(random.int(0, 2 ** 36 - 1)), 0n);
  return low + (bits % (high - low + 1n));
}

/** What each name is for. */
function rolesOf({ layout, variables }: Plan) {
  const all = [...variables.values()];
  const isWord = (name: string) => layout.fields[name].shape.kind === 'text';
  const counts = partsIn(layout.parts).flatMap((part) =>
    part.kind === 'list' || part.kind === 'rows' ? (lengthOf(part).name ?? []) : [],
  );
  counts.push(...all.flatMap(({ name, highs }) => (isWord(name) ? namesIn(...highs) : [])));
  const last = layout.parts.at(-1)!;
  const hasOwnSize = (rows: RowsPart) =>
    all.some(({ name, within }) => within[0]?.name === rows.name && counts.includes(name)) ||
    all.some(
      ({ within, closes }) =>
        within[0]?.name === rows.name && closes.some(({ kind }) => kind === 'total'),
    );
  const tests = last.kind === 'rows' && hasOwnSize(last) ? last : undefined;
  // Within a test, too, a number that others count up to is a size.
  const bounds = namesIn(
    ...all.flatMap(({ within, highs }) => (within.length > 1 ? highs : [])),
  ).filter(
    (name) =>
      variables.get(name)?.within.length === 1 && variables.get(name)!.range[1] <= MOST_NODES,
  );
  const sizes = new Set([
    ...sizesOf(layout),
    ...counts,
    ...bounds,
    ...[...variables.keys()].filter(isWord),
  ]);
  const depthOf = ({ name, list, within }: Variable) =>
    within.filter((rows) => rows.name !== tests?.name).length +
    Number(!!list) +
    Number(isWord(name) && variables.get(name)!.range[1] > 1n);
  return {
    sizes,
    testCount: tests?.count.name,
    isNested: all.some((variable) => depthOf(variable) > 1),
    /** It is one of many, as a list's item or a query is. */
    isItem: (variable: Variable) => !isWord(variable.name) && depthOf(variable) > 0,
    isPosition: ({ highs }: Variable) =>
      namesIn(...highs).some((name) => sizes.has(name) || !variables.has(name)),
  };
}

export function smallStyle(plan: Plan, random: Random, { items, variety }: Scale): Style {
  const { sizes, testCount, isNested, isPosition } = rolesOf(plan);
  const side = isNested ? Math.max(Math.min(4, items), Math.floor(Math.sqrt(items))) : items;
  return {
    letters: (alphabet) => (alphabet.length <= 8 ? alphabet : alphabet.slice(0, variety + 1)),
    choose(variable, range, reach) {
      const [low] = range;
      if (sizes.has(variable.name)) {
        const wanted = BigInt(variable.name === testCount ? MOST_TESTS : side);
        // Edges and the like have a least count that follows from another size.
        const top = clamped(most(wanted, low + least(wanted / 2n, 3n)), range);
        return anyIn([side > 100 ? clamped((top * 4n) / 5n, range) : low, top], random);
      }
      if (isPosition(variable)) return anyIn(range, random);
      if (variety >= 1e15) return random.chance(0.1) ? random.pick(range) : anyIn(range, random);
      const [simplest, span] = [clamped(0n, range), BigInt(Math.max(variety, reach))];
      return anyIn([clamped(simplest - span, range), clamped(simplest + span, range)], random);
    },
  };
}

export type Largest = 'random' | 'extreme' | 'many tests';

/** Several tests are worth a run of their own only where a sum limits them. */
export const largestKindsOf = (plan: Plan): Largest[] => [
  'random',
  'extreme',
  ...(rolesOf(plan).testCount && totalsOf(plan).length > 0 ? (['many tests'] as const) : []),
];

const totalsOf = ({ variables }: Plan) =>
  [...variables.values()].flatMap(({ closes }) => closes.filter((one) => one.kind === 'total'));

/** As many as the sums allow, if each is as large, or as small, as it may be. */
function testsFor(plan: Plan, isEachLarge: boolean): bigint[] {
  return totalsOf(plan).map(({ term, most: total }) => {
    const range = rangeOf(
      term,
      ({ name }) => (plan.variables.get(name)?.range.map(Number) ?? [1, 1]) as [number, number],
    );
    return total / most(1n, floorOf(range[Number(isEachLarge)]));
  });
}

export function largestStyle(plan: Plan, random: Random, kind: Largest): Style {
  const { sizes, testCount, isItem, isPosition } = rolesOf(plan);
  const all = [...plan.variables.values()];
  const starts = new Set(all.flatMap(({ lows }) => namesIn(...lows)));
  const isExtreme = kind === 'extreme';

  /** In `n * m <= 10^6`, the greatest `n` would leave one column. Later sizes are taken to be as large. */
  const leavesRoom: Style['leavesRoom'] = (variable, context, history, value) => {
    if (!sizes.has(variable.name)) return true;
    const known = history.lookupAt(variable, context, value);
    const lookup = (name: string) =>
      name === variable.name || variable.sees.has(name)
        ? known(name)
        : clamped(value, plan.variables.get(name)?.range ?? [1n, 1n]);
    const later = all.filter(({ name, sees }) => sizes.has(name) && sees.has(variable.name));
    return later.every(
      ({ tests, closes }) =>
        tests.every(
          (test) =>
            test.relation !== '<=' ||
            !namesIn(test.left).includes(variable.name) ||
            holds(test, lookup),
        ) &&
        closes.every(
          (one) =>
            one.kind !== 'total' ||
            !namesIn(one.term).includes(variable.name) ||
            floorOf(evaluate(one.term, lookup)) * BigInt(context.rowsLeft + 1) <=
              one.most - (history.sums.get(one) ?? 0n),
        ),
    );
  };

  return {
    leavesRoom,
    isChain: isExtreme,
    letters: (alphabet) => (isExtreme ? alphabet[0] : alphabet),
    choose(variable, range, reach) {
      const { name } = variable;
      if (name === testCount)
        return clamped(testsFor(plan, kind !== 'many tests').reduce(least, range[1]), range);
      if (sizes.has(name) && !(starts.has(name) && isItem(variable))) return range[1];
      if (reach > 0) return anyIn(range, random);
      // The start of a range is least, so that the range is longest.
      if (isExtreme) return starts.has(name) ? range[0] : range[1];
      return isItem(variable) || isPosition(variable) || starts.has(name)
        ? anyIn(range, random)
        : range[1];
    },
  };
}

/** One test of random values, whose sizes are chosen. */
export function resizedStyle(plan: Plan, random: Random, resize: Resize): Style {
  const { sizes, testCount } = rolesOf(plan);
  const style = largestStyle(plan, random, 'random');
  return {
    ...style,
    choose(variable, range, reach) {
      if (variable.name === testCount) return range[0];
      if (!sizes.has(variable.name)) return style.choose(variable, range, reach);
      const length = clamped(BigInt(resize(Number(variable.range[1]))), range);
      return style.choose(variable, [range[0], length], reach);
    },
  };
}

/** The names that say how large an input is. */
export const sizeNamesOf = (plan: Plan): Set<string> => rolesOf(plan).sizes;
