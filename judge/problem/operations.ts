/** The cases of a class: calls, each with its arguments. */
import type { Json } from '../base/json.ts';
import { clip, counted } from '../base/text.ts';
import type { ClassCalling, Signature } from './calling.ts';
import { cuts } from './shapes/cuts.ts';
import { check, describe, smaller } from './shapes/dispatch.ts';
import { checkEach, showCount, stating } from './shapes/kind.ts';

export type Operations = [operations: string[], args: Json[][]];

const paramsAt = (calling: ClassCalling, names: string[], at: number): Signature['params'] =>
  at === 0 ? calling.params : calling.methods[names[at]].params;

/** For two lists that each have the right shape. */
export function checkOperations(calling: ClassCalling, [names, lists]: Operations) {
  if (names.length !== lists.length) {
    return `arguments must have a list for each of the ${counted(names.length, 'operation')}, but has ${lists.length}.`;
  }
  return checkEach(names, (name, at) => {
    if ((name === calling.name) !== (at === 0)) {
      return `operations[${at}] is "${name}", but "${calling.name}" must come first, and only there.`;
    }
    const shapes = Object.values(paramsAt(calling, names, at));
    if (lists[at].length !== shapes.length) {
      return `arguments[${at}] must have ${counted(shapes.length, 'value')} for ${name}, but has ${lists[at].length}.`;
    }
    return checkEach(shapes, (shape, i) => check(shape, lists[at][i], `arguments[${at}][${i}]`));
  });
}

export const describeOperations = ({ name, params, methods, calls }: ClassCalling): string[] => [
  ...stating([calls], `One \`${name}\` is made, and then gets ${showCount(calls, 'call')}.`),
  ...[{ params }, ...Object.values(methods)].flatMap((signature) =>
    Object.entries(signature.params).flatMap(([param, shape]) => describe(shape, param)),
  ),
];

export function* smallerOperations(
  calling: ClassCalling,
  [names, lists]: Operations,
): Generator<Operations> {
  for (const [start, count] of cuts(names.length - 1, calling.calls[0])) {
    yield [names.toSpliced(start + 1, count), lists.toSpliced(start + 1, count)];
  }
  for (const [at, values] of lists.entries()) {
    for (const [i, shape] of Object.values(paramsAt(calling, names, at)).entries()) {
      for (const simpler of smaller(shape, values[i])) {
        // A value that comes again usually matters because it does, so its copies change with it.
        const together = lists.map((list) =>
          list.map((one) => (one === values[i] ? simpler : one)),
        );
        yield* [together, lists.with(at, values.with(i, simpler))].map((edited): Operations => [
          names,
          edited,
        ]);
      }
    }
  }
}

/** Such as `search("ab")`. */
export const showOperation = ([names, lists]: Operations, at: number): string =>
  `${names[at]}(${lists[at].map((value) => clip(JSON.stringify(value), 40)).join(', ')})`;
