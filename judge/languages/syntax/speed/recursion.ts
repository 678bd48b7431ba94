/** The functions that call themselves, and which of their arguments tell one call from another. */
import { type Parsed, within } from '../parsed.ts';
import { type Call, callsIn, covers, functionAround, type Node, valuesIn } from '../tree.ts';
import { isReplaced, isSetIn, loopsAround } from './uses.ts';

export interface Callee {
  fn: Node;
  name: string;
  params: string[];
  /** Its calls of itself. */
  calls: Call[];
  /** The calls from outside. */
  starts: Call[];
}

const OWN_OBJECT = /^(self|this|cls|Solution(\(\))?)$/;

/** Every function that has a name. */
export function calleesOf(parsed: Parsed): Callee[] {
  const { grammar, nodes } = parsed;
  const byName = new Map<string, Call[]>();
  for (const call of callsIn(nodes)) {
    if (!byName.has(call.name)) byName.set(call.name, []);
    byName.get(call.name)!.push(call);
  }
  const named = nodes.flatMap((fn) => {
    const name = fn.is.function && grammar.nameOf(fn);
    // What stands before a callback is no name of its own.
    return name && /^#?[\w$]+$/.test(name) && !fn.parent!.parent?.call ? { fn, name } : [];
  });
  return named.map(({ fn, name }) => {
    const params = grammar.paramsOf(fn);
    const inside = within(parsed, fn);
    // A lambda that cannot name itself is handed itself, before its other arguments.
    const list = inside.find(({ is }) => is.params);
    const first = list && within(parsed, list).find(({ is }) => is.name)?.text;
    const alias = first && first !== name && !params.includes(first) ? first : '';
    const isOverloaded = named.some((other) => other.name === name && other.fn !== fn);
    const isInside = ({ node }: Call) => covers(fn, node.from);
    const all = [...(byName.get(name) ?? []), ...(byName.get(alias) ?? []).filter(isInside)]
      .map((call) =>
        call.args[0]?.text === call.name ? { ...call, args: call.args.slice(1) } : call,
      )
      .filter(({ args }) => !isOverloaded || args.length === params.length);
    return {
      fn,
      name,
      params,
      calls: all.filter((call) => isInside(call) && OWN_OBJECT.test(call.receiver?.text ?? 'this')),
      starts: all.filter((call) => !isInside(call)),
    };
  });
}

/** What a pattern takes apart has no name, so calls that differ in it would look the same. */
export const recursionsOf = (parsed: Parsed): Callee[] =>
  calleesOf(parsed).filter(
    ({ fn, calls }) =>
      calls.length > 0 &&
      !fn.children.some(({ is, children }) => is.params && children.some((one) => one.is.pattern)),
  );

export const isReassigned = (parsed: Parsed, fn: Node, param: string): boolean =>
  within(parsed, fn).some((node) => node.text === param && isReplaced(parsed, node));

/** The parameters that are not just handed on. They tell apart the calls that follow from one start. */
export const movingParams = (parsed: Parsed, { fn, params, calls }: Callee): string[] =>
  params.filter(
    (param, at) =>
      calls.some(({ args }) => args[at]?.text !== param) || isReassigned(parsed, fn, param),
  );

/** Those, and the ones that differ from start to start. */
export function tellingParams(parsed: Parsed, callee: Callee): string[] {
  const { params, starts } = callee;
  const moving = movingParams(parsed, callee);
  function isSteady({ node, args }: Call, at: number): boolean {
    const loop = loopsAround(node).at(-1);
    const names = args[at] ? within(parsed, args[at]).filter(({ is }) => is.name) : [];
    return (
      args[at]?.text === starts[0].args[at]?.text &&
      !(loop && names.some(({ text }) => isSetIn(parsed, loop, text)))
    );
  }
  return params.filter(
    (param, at) => moving.includes(param) || !starts.every((start) => isSteady(start, at)),
  );
}

/** Its own `return` statements that give a value. */
export const returnsOf = (parsed: Parsed, fn: Node): Node[] =>
  within(parsed, fn).filter(
    (node) => node.is.return && functionAround(node) === fn && valuesIn(node).length > 0,
  );

/** Nothing for a function that is one expression. */
export const bodyOf = (fn: Node): Node | undefined => fn.children.find(({ is }) => is.block);

export const hasResult = (parsed: Parsed, fn: Node): boolean =>
  !bodyOf(fn) || returnsOf(parsed, fn).length > 0;
