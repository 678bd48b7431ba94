/** Memos as the users of C++ write them: a `map` that is declared just above the function. */
import type { Edit } from '../../edit.ts';
import { putBeside } from '../../syntax/gaps.ts';
import type { Parsed } from '../../syntax/parsed.ts';
import {
  above,
  atTop,
  type Cell,
  costlyReturns,
  memoCure,
  type Memos,
  type Plan,
  storing,
} from '../../syntax/speed/memo.ts';
import { isReassigned } from '../../syntax/speed/recursion.ts';
import { freshName } from '../../syntax/speed/speed.ts';
import { closest } from '../../syntax/tree.ts';
import { paramsOf } from './declarations.ts';
import { including, spelled } from './headers.ts';
import { typeOf, types } from './types.ts';

const cellAt = (read: string): Cell => ({ read, open: `${read} = `, close: '', isValue: true });

function* write(parsed: Parsed, plan: Plan): Generator<Edit> {
  const { source } = parsed;
  const { fn, key: names, resets } = plan;
  const parts = paramsOf(fn)
    .filter(({ text }) => names.includes(text))
    .map(typeOf);
  const result = types.resultOf(fn);
  if (!result || parts.includes(undefined)) return;
  const keyType =
    parts.length === 1 ? parts[0]! : `${parts.length === 2 ? 'pair' : 'tuple'}<${parts}>`;

  const memo = freshName(parsed, 'memo', 'known');
  const isPlain = names.length === 1 && !isReassigned(parsed, fn, names[0]);
  const key = isPlain ? names[0] : freshName(parsed, 'key', 'state');
  const keying = isPlain ? [] : [`${spelled(source, keyType)} ${key}{${names.join(', ')}};`];
  const cell = cellAt(`${memo}[${key}]`);
  const holder = closest(
    fn,
    ({ parent }) => parent!.is.block || parent!.type === 'Members' || !parent!.parent,
  )!;
  yield memoCure(plan, [
    ...including(source, 'map'),
    ...(parts.length > 2 ? including(source, 'tuple') : []),
    ...above(parsed, holder, `${spelled(source, `map<${keyType},${result}>`)} ${memo}`),
    ...resets.flatMap((node) => putBeside(parsed, node, 'before')(`${memo}.clear()`)),
    ...atTop(parsed, fn, [...keying, `if (${memo}.count(${key})) return ${cell.read}`]),
    ...costlyReturns(parsed, plan).flatMap((statement) => storing(parsed, statement, cell)),
  ]);
}

export const memos: Memos = { write, cellOf: ({ indexing, text }) => indexing && cellAt(text) };
