/** Hands a case to a solution, value by value, and gathers its answer. harness.h is the other side. */
import type { Json, JsonText } from '../../../base/json.ts';
import { ANSWER_LIMIT } from '../../../base/limits.ts';
import { clip } from '../../../base/text.ts';
import {
  type ClassCalling,
  type FunctionCalling,
  functionsOf,
  type Signature,
} from '../../../problem/calling.ts';
import { anything, type Shape } from '../../../problem/shapes/shape.ts';
import { buildNodes, flattenNodes, formOf, type Heap, setLink } from './nodes.ts';
import { Ended, type Process } from './process.ts';

interface Call extends Signature {
  /** Its `case` in the harness. */
  index: number;
  values: Json[];
}

/** What has been given. A pointer is read only once its call has ended. */
type Given = null | boolean | number | string | { node: number } | Given[];

function callsOf(calling: FunctionCalling | ClassCalling, args: Json): Call[] {
  if (calling.kind === 'class') {
    const [names, lists] = args as [string[], Json[][]];
    const order = Object.keys(calling.methods);
    return lists.map((values, at) =>
      at === 0
        ? { index: 0, params: calling.params, values }
        : { index: 1 + order.indexOf(names[at]), ...calling.methods[names[at]], values },
    );
  }
  const [first, second] = Object.values(functionsOf(calling));
  const { encode, decode } = args as { encode?: Json[]; decode?: Json };
  const there = { ...first, params: calling.params, index: 0, values: encode ?? (args as Json[]) };
  const back = { ...second, index: 1, values: [decode!] };
  return !second || encode ? [there] : decode === undefined ? [there, back] : [back];
}

/** A codec's text is any bytes. So is a case in which each character fits one, and some are past ASCII. */
const isBytewise = (calling: FunctionCalling | ClassCalling, args: JsonText): boolean =>
  !/[\u0100-\uffff]/.test(args) && (/[\x80-\xff]/.test(args) || 'inverse' in calling);

const [encoder, decoder] = [new TextEncoder(), new TextDecoder('utf-8', { ignoreBOM: true })];

export function exchangeOf(
  process: Process,
  calling: FunctionCalling | ClassCalling,
  args: JsonText,
) {
  const heap: Heap = process;
  const calls = callsOf(calling, JSON.parse(args));
  const bytewise = isBytewise(calling, args);
  const answers: Json[] = [];
  let built: number[] = [];
  /** The next is last. */
  let waiting: Given[] = [];
  /** The lists that are being given, outermost first, with how many items each is to have. */
  let open: [items: Given[], length: number][] = [];
  let [current, size]: [Call | undefined, number] = [undefined, 0];

  function passed(shape: Shape, value: Json): Given[] {
    const form = formOf(shape);
    if (form === 'loop' && (value as number) >= 0)
      setLink(heap, built.at(-1)!, 0, built[value as number]);
    if (form === 'loop') return [];
    if (form === 'node')
      return [{ node: built.find((node) => heap.view.getInt32(node, true) === value)! }];
    if (form === 'chain' || form === 'tree' || form === 'network')
      return [{ node: (built = buildNodes(heap, form, value as Json[]))[0] ?? 0 }];
    const holdsNodes = shape.kind === 'list' && ['chain', 'tree', 'list'].includes(shape.item.kind);
    return [
      holdsNodes ? (value as Json[]).flatMap((item) => passed(shape.item, item)) : (value as Given),
    ];
  }

  function answerOf(shape: Shape | undefined, given: Given): Json {
    if (Array.isArray(given))
      return given.map((item) => answerOf(shape?.kind === 'list' ? shape.item : anything(), item));
    if (given && typeof given === 'object') return flattenNodes(heap, shape, given.node, built);
    if (typeof given !== 'number') return given;
    if (!Number.isFinite(given)) return { notJson: `${given}` };
    return shape?.kind === 'int' && shape.type === 'uint32' && given < 0 ? given >>> 0 : given;
  }

  function settle({ params, returns }: Call): Json {
    const [result, changed] = open[0][0];
    if (calling.kind === 'class') return returns ? answerOf(returns, result) : null;
    if (calling.answerIn === undefined) return answerOf(returns, result);
    const left = answerOf(Object.values(params)[calling.answerIn], changed) as Json[];
    if (!calling.isCounted) return left;
    const isCount = typeof result === 'number' && result >= 0 && result <= left.length;
    return isCount ? left.slice(0, result) : { notJson: `${result} (not a count of its items)` };
  }

  function take<T>(wanted: string, read: (value: Given) => T | undefined): T {
    const value = waiting.pop() ?? null;
    const taken = read(value);
    if (taken !== undefined) return taken;
    const message = `A parameter of your function needs ${wanted}, and the judge passes ${clip(JSON.stringify(value), 60)}. Give it the starter’s type.`;
    throw new Ended({ kind: 'unreadable', message });
  }

  function give(value: Given, length = 0): void {
    if ((size += 2 + (typeof value === 'string' ? value.length : 0)) > ANSWER_LIMIT)
      throw new Ended({
        kind: 'returned',
        value: '{"notJson":"an answer that is too large to compare"}',
      });
    open.at(-1)![0].push(value);
    if (length > 0) open.push([value as Given[], length]);
    while (open.at(-1)![0].length === open.at(-1)![1]) open.pop();
  }

  const imports = {
    __judge_next_call() {
      if (current) answers.push(settle(current));
      if (!(current = calls[answers.length])) return -1n;
      // A replay runs both legs of a round trip in one process.
      const values =
        current.values[0] === undefined && answers.length > 0 && calling.kind === 'function'
          ? answers
          : current.values;
      waiting = Object.values(current.params)
        .flatMap((shape, at) => passed(shape, values[at]))
        .reverse();
      open = [[[], Infinity]];
      return BigInt(current.index);
    },
    __judge_take_number: () =>
      take('a number', (value) => {
        if (typeof value === 'string') return value.length === 1 ? value.charCodeAt(0) : undefined;
        return typeof value === 'object' ? undefined : Number(value);
      }),
    __judge_take_length: () =>
      take('a list', (value) => {
        if (!Array.isArray(value) && typeof value !== 'string') return undefined;
        for (let at = value.length - 1; at >= 0; at--) waiting.push(value[at]);
        return BigInt(value.length);
      }),
    /** It is asked first for the length alone. */
    __judge_take_text: (into: bigint) =>
      take('a string', (value) => {
        const text =
          Array.isArray(value) && value.every((item) => typeof item === 'string')
            ? value.join('')
            : value;
        if (typeof text !== 'string') return undefined;
        const bytes = bytewise
          ? Uint8Array.from(text, (one) => one.charCodeAt(0))
          : encoder.encode(text);
        if (into) process.bytesAt(into, bytes.length).set(bytes);
        else waiting.push(value);
        return BigInt(bytes.length);
      }),
    __judge_take_node: () =>
      take('a node', (value) =>
        value && typeof value === 'object' && 'node' in value ? BigInt(value.node) : undefined,
      ),
    __judge_take_nothing: () => Number(waiting.at(-1) === null && waiting.pop() === null),
    __judge_give_number: (value: number) => give(value),
    __judge_give_integer: (value: bigint, isSigned: number) =>
      give(Number(isSigned ? value : BigInt.asUintN(64, value))),
    __judge_give_boolean: (value: number) => give(value !== 0),
    __judge_give_text(at: bigint, length: bigint) {
      const bytes = process.bytesAt(at, Math.min(Number(length), ANSWER_LIMIT));
      give(
        bytewise
          ? Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
          : decoder.decode(bytes),
      );
    },
    __judge_give_node: (node: bigint) => give({ node: Number(BigInt.asUintN(32, node)) }),
    __judge_give_list: (length: bigint) => give([], Number(length)),
    __judge_give_nothing: () => give(null),
  };

  return {
    imports,
    hasBegun: (): boolean => !!current || answers.length > 0,
    /** Nothing if the program ended itself before its last call had. */
    answer: (): JsonText | undefined =>
      answers.length < calls.length
        ? undefined
        : JSON.stringify(calling.kind === 'class' ? answers : answers.at(-1)),
  };
}
