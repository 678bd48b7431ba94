/** Memos as Python's users write them: `@cache`, or a dict where an argument cannot be hashed. */
import type { Edit, Splice } from '../../edit.ts';
import { putBeside } from '../../syntax/gaps.ts';
import { insertion } from '../../syntax/layout.ts';
import { type Parsed, within } from '../../syntax/parsed.ts';
import {
  above,
  appended,
  atTop,
  type Cell,
  costlyReturns,
  isNested,
  memoCure,
  type Memos,
  type Plan,
  storing,
} from '../../syntax/speed/memo.ts';
import { isReassigned } from '../../syntax/speed/recursion.ts';
import { cure, freshName, replaced } from '../../syntax/speed/speed.ts';
import { loopsAround } from '../../syntax/speed/uses.ts';
import { closest, functionAround, type Node } from '../../syntax/tree.ts';

const cellAt = (read: string): Cell => ({ read, open: `${read} = `, close: '' });

const holderOf = (fn: Node): Node => closest(fn, ({ parent }) => parent!.is.block)!;

const isMethod = (fn: Node): boolean => !!holderOf(fn).parent!.parent?.is.class;

/** A function that the judge calls needs none, as on the sites that it is written for. */
export function importing({ source, main }: Parsed, module: string, name: string): Splice[] {
  const isThere = new RegExp(`^from ${module} import .*(\\b${name}\\b|\\*)`, 'm').test(source);
  const at = /^(#.*\n|from __future__.*\n)*/.exec(source)![0].length;
  return main || isThere ? [] : [insertion(at, `from ${module} import ${name}\n`)];
}

/** Top-level code that is in no loop runs once. */
const emptying = (parsed: Parsed, { resets }: Plan, statement: string): Splice[] =>
  resets
    .filter((node) => functionAround(node) || loopsAround(node).length > 0)
    .flatMap((node) => putBeside(parsed, node, 'before')(statement));

function decorated(parsed: Parsed, plan: Plan): Edit {
  const { fn, name } = plan;
  // A method's results are kept under its object, which is new in each case.
  const resets = isMethod(fn) ? [] : emptying(parsed, plan, `${name}.cache_clear()`);
  return memoCure(plan, [
    ...importing(parsed, 'functools', 'cache'),
    ...putBeside(parsed, fn, 'before')('@cache'),
    ...resets,
  ]);
}

/** Where the dict comes from, and what the function calls it. */
function supplyOf(parsed: Parsed, plan: Plan) {
  const { fn, calls, params, resets, isShared } = plan;
  const memo = freshName(parsed, 'memo', 'known');
  if (isShared && !isMethod(fn)) {
    const made = above(parsed, holderOf(fn), `${memo} = {}${isNested(fn) ? '' : '\n'}`);
    return { memo, first: [], splices: [...made, ...emptying(parsed, plan, `${memo}.clear()`)] };
  }
  if (isShared && resets.length > 0)
    return {
      memo: `self.${memo}`,
      first: [],
      splices: emptying(parsed, plan, `self.${memo} = {}`),
    };
  const splices = [
    appended(
      fn.children.find(({ is }) => is.params)!,
      `${memo}=None`,
    ),
    ...calls.map(({ node, args }) =>
      appended(node, args.length === params.length ? memo : `${memo}=${memo}`),
    ),
  ];
  return { memo, first: [`if ${memo} is None: ${memo} = {}`], splices };
}

/** `parts` are the expressions that make the key. */
function withDict(parsed: Parsed, plan: Plan, parts: string[]): Edit {
  const { memo, first, splices } = supplyOf(parsed, plan);
  const [only] = plan.key;
  const isPlain = parts.join() === only && !isReassigned(parsed, plan.fn, only);
  const key = isPlain ? only : freshName(parsed, 'key', 'state');
  const keying = isPlain
    ? []
    : [`${key} = ${parts.length > 1 ? `(${parts.join(', ')})` : parts[0]}`];
  const cell = cellAt(`${memo}[${key}]`);
  return memoCure(plan, [
    ...splices,
    ...atTop(parsed, plan.fn, [...first, ...keying, `if ${key} in ${memo}: return ${cell.read}`]),
    ...costlyReturns(parsed, plan).flatMap((statement) => storing(parsed, statement, cell)),
  ]);
}

/** With no size, or a number, it drops its oldest results. */
const SMALL_CACHE = /\blru_cache(\((maxsize *= *)?\d*\))?(?=\s*\n)/;

function* write(parsed: Parsed, plan: Plan): Generator<Edit> {
  const { fn, key, calls } = plan;
  if (fn.type !== 'FunctionDefinition') return;
  const { from } = holderOf(fn);
  const decorators = parsed.source.slice(from, fn.from);
  const small = SMALL_CACHE.exec(decorators);
  if (small) {
    const span = { from: from + small.index, to: from + small.index + small[0].length };
    const at = calls.map(({ node }) => node);
    yield cure(
      'change-constant',
      [replaced(span, 'lru_cache(None)')],
      at,
      'small-cache',
      `@${small[0]}`,
    );
  }
  if (decorators.includes('cache')) return;
  if (freshName(parsed, 'cache') === 'cache') yield decorated(parsed, plan);
  yield withDict(parsed, plan, key);
  const indexed = within(parsed, fn).flatMap(({ indexing }) => indexing?.list.text ?? []);
  if (key.some((name) => indexed.includes(name)))
    yield withDict(
      parsed,
      plan,
      key.map((name) => (indexed.includes(name) ? `tuple(${name})` : name)),
    );
}

export const memos: Memos = {
  write,
  cellOf({ indexing, call, text }) {
    if (call?.name === 'get' && call.receiver && call.args.length === 1)
      return cellAt(`${call.receiver.text}[${call.args[0].text}]`);
    return indexing && cellAt(text);
  },
};
