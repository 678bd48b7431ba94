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

function top([, max]: Range): Range {
  if (!isLimited(max))
    throw new Refusal(
      'The limits leave a length open, so there is no largest input. Edit the problem to limit it.',
    );
  return [max, max];
}

/** It comes with the number of values in it. */
function atLargest(shape: Shape): [Shape, number] {
  switch (shape.kind) {
    case 'text':
      return [{ ...shape, length: top(shape.length) }, shape.length[1]];
    case 'list': {
      const [item, count] = atLargest(shape.item);
      // The rules make the items differ without dropping any.
      return [
        { ...shape, item, length: top(shape.length), distinct: undefined },
        count * shape.length[1],
      ];
    }
    case 'grid':
      return [
        { ...shape, rows: top(shape.rows), columns: top(shape.columns) },
        shape.rows[1] * shape.columns[1],
      ];
    case 'chain':
    case 'tree':
    case 'graph':
      return [{ ...shape, nodes: top(shape.nodes) }, shape.nodes[1]];
    default:
      return [shape, 1];
  }
}

function paramsAtLargest({ params }: Signature): [Signature['params'], number] {
  const all = Object.entries(params).map(([name, shape]) => [name, ...atLargest(shape)] as const);
  return [
    Object.fromEntries(all.map(([name, shape]) => [name, shape])),
    sum(all.map(([, , count]) => count)),
  ];
}

export function largestCalling(calling: Called): Called {
  const [params, count] = paramsAtLargest(calling);
  const calls = calling.kind === 'class' ? calling.calls[1] : 0;
  if (count + calls > MOST_VALUES)
    throw new Refusal(
      `The limits allow an input of ${numeral(count + calls)} values, and Frontier makes up to ${numeral(MOST_VALUES)}.`,
    );
  return calling.kind === 'class'
    ? { ...calling, params, calls: top(calling.calls) }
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
