/** A calling whose every list, text and tree has the greatest size that its limits allow. */
import { Refusal } from '../../base/fault.ts';
import type { Json } from '../../base/json.ts';
import { sum } from '../../base/sequences.ts';
import { numeral } from '../../base/text.ts';
import type { ClassCalling, FunctionCalling, Signature } from '../../problem/calling.ts';
import { isLimited, type Range, type Shape } from '../../problem/shapes/shape.ts';

type Called = FunctionCalling | ClassCalling;

/** Of numbers and letters in one case. */
const MOST_VALUES = 2e6;

/** Gives the length that is wanted where this is its limit. */
export type Resize = (limit: number) => number;

function top([min, max]: Range, resize: Resize): Range {
  if (!isLimited(max))
    throw new Refusal(
      'The limits leave a length open, so there is no largest input. Edit the problem to limit it.',
    );
  const length = Math.max(min, Math.min(max, resize(max)));
  return [length, length];
}

/** It comes with the number of values in it. */
function atLargest(shape: Shape, resize: Resize): [Shape, number] {
  switch (shape.kind) {
    case 'text': {
      const length = top(shape.length, resize);
      return [{ ...shape, length }, length[1]];
    }
    case 'list': {
      const [[item, count], length] = [atLargest(shape.item, resize), top(shape.length, resize)];
      // The rules make the items differ without dropping any.
      return [{ ...shape, item, length, distinct: undefined }, count * length[1]];
    }
    case 'grid': {
      const [rows, columns] = [top(shape.rows, resize), top(shape.columns, resize)];
      return [{ ...shape, rows, columns }, rows[1] * columns[1]];
    }
    case 'chain':
    case 'tree':
    case 'graph': {
      const nodes = top(shape.nodes, resize);
      return [{ ...shape, nodes }, nodes[1]];
    }
    default:
      return [shape, 1];
  }
}

function paramsAtLargest({ params }: Signature, resize: Resize): [Signature['params'], number] {
  const all = Object.entries(params).map(
    ([name, shape]) => [name, ...atLargest(shape, resize)] as const,
  );
  return [
    Object.fromEntries(all.map(([name, shape]) => [name, shape])),
    sum(all.map(([, , count]) => count)),
  ];
}

export function largestCalling(calling: Called, resize: Resize = (limit) => limit): Called {
  const [params, count] = paramsAtLargest(calling, resize);
  const calls = calling.kind === 'class' ? resize(calling.calls[1]) : 0;
  if (count + calls > MOST_VALUES)
    throw new Refusal(
      `The limits allow an input of ${numeral(count + calls)} values, and Frontier makes up to ${numeral(MOST_VALUES)}.`,
    );
  return calling.kind === 'class'
    ? { ...calling, params, calls: top(calling.calls, resize) }
    : { ...calling, params };
}

/** Such as `nums.length = 100`. */
export function sizesOfCase(calling: Called, args: Json[]): string[] {
  if (calling.kind === 'class') return [`${numeral((args[0] as Json[]).length - 1)} calls`];
  return Object.entries(calling.params).flatMap(([name, { kind }], at) => {
    const value = args[at];
    if (typeof value === 'number') return `${name} = ${numeral(value)}`;
    if (kind === 'tree')
      return `${name} has ${numeral((value as Json[]).filter((node) => node !== null).length)} nodes`;
    return typeof value === 'string' || Array.isArray(value)
      ? `${name}.length = ${numeral(value.length)}`
      : [];
  });
}
