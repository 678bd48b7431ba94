/** How each calling runs a case. Only `invoke` is metered. */
import type { ClassCalling, FunctionCalling, Signature } from '../../../problem/calling.ts';
import type { Operations } from '../../../problem/operations.ts';
import type { Leg } from '../../../wasm/round-trip.ts';
import { encode } from './encode.ts';
import type { Callable } from './find-solution.ts';
import { inspect } from './inspect.ts';
import { buildArguments, flatten, type NodeClasses } from './nodes.ts';

export interface Call {
  invoke(): void;
  /** As JSON text. */
  answer(): string;
}

const argumentsFor = ({ params }: Signature, values: unknown[], classes: NodeClasses): unknown[] =>
  buildArguments(Object.values(params), values, classes);

const firstOf = (items: unknown[], count: unknown): unknown =>
  Number.isInteger(count) && (count as number) >= 0 && (count as number) <= items.length
    ? items.slice(0, count as number)
    : { notJson: `${inspect(count, 200)} (not a count of its items)` };

export function callFunction(
  calling: FunctionCalling,
  solution: Callable,
  values: unknown[],
  classes: NodeClasses,
): Call {
  const { params, returns, answerIn } = calling;
  const args = argumentsFor(calling, values, classes);
  let result: unknown;
  return {
    invoke: () => void (result = Reflect.apply(solution, undefined, args)),
    answer() {
      if (answerIn === undefined) return encode(flatten(returns, result));
      const left = flatten(Object.values(params)[answerIn], args[answerIn]);
      return encode(calling.isCounted ? firstOf(left as unknown[], result) : left);
    },
  };
}

/** Text, or what solutions for a tree give in its place: null, or a flat list of its values. */
function isEncoded({ returns }: FunctionCalling, value: unknown): boolean {
  if (typeof value === 'string') return true;
  const isPlain = (item: unknown) => item === null || /^(number|string)$/.test(typeof item);
  return returns?.kind === 'tree' && (Array.isArray(value) ? value.every(isPlain) : value === null);
}

/** Runs one leg of a round trip or, given a plain case, both. */
export function callCodec(
  calling: FunctionCalling,
  [encoder, decoder]: Callable[],
  leg: Leg | unknown[],
  classes: NodeClasses,
): Call {
  if ('decode' in leg)
    return callFunction(
      { ...calling, params: { text: { kind: 'anything' } } },
      decoder,
      [leg.decode],
      classes,
    );
  if (Array.isArray(leg))
    return callFunction(calling, (value) => decoder(encoder(value)), leg, classes);
  const [value] = argumentsFor(calling, leg.encode, classes);
  let result: unknown;
  return {
    invoke: () => void (result = encoder(value)),
    answer: () =>
      encode(
        isEncoded(calling, result) ? result : { notJson: `${inspect(result, 200)} (not a string)` },
      ),
  };
}

export function callClass(
  calling: ClassCalling,
  solution: Callable,
  [names, lists]: Operations,
  classes: NodeClasses,
): Call {
  const signatures: Signature[] = names.map((name, at) =>
    at === 0 ? calling : calling.methods[name],
  );
  const args = signatures.map((signature, at) => argumentsFor(signature, lists[at], classes));
  const results: unknown[] = [null];
  /** A later call may change a list that an earlier one returned, so such a result is written at once. */
  const written: string[] = [];
  return {
    invoke() {
      const instance = Reflect.construct(solution, args[0]);
      for (let at = 1; at < names.length; at++) {
        if (!instance[names[at]])
          throw new TypeError(`${names[0]} has no method named ${names[at]}`);
        const result = instance[names[at]](...args[at]);
        const { returns } = signatures[at];
        results.push(returns ? result : null);
        if (returns && typeof result === 'object') written[at] = encode(flatten(returns, result));
      }
    },
    answer: () => `[${results.map((result, at) => written[at] ?? encode(result)).join()}]`,
  };
}
