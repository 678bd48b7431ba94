/** Memos as JavaScript's users write them: a `Map`, beside the function or handed on with its arguments. */
import type { Edit, Splice } from '../../edit.ts';
import { indentAt, putBeside } from '../../syntax/gaps.ts';
import { insertion } from '../../syntax/layout.ts';
import type { Parsed } from '../../syntax/parsed.ts';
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
import { bodyOf, isReassigned } from '../../syntax/speed/recursion.ts';
import { freshName, replaced } from '../../syntax/speed/speed.ts';
import { closest, covers, type Node, sibling } from '../../syntax/tree.ts';

const cellIn = (map: string, key: string): Cell => ({
  read: `${map}.get(${key})`,
  open: `${map}.set(${key}, `,
  close: ')',
});

function shared(parsed: Parsed, { fn, starts, resets }: Plan, memo: string): Splice[] {
  const holder = closest(fn, ({ parent }) => parent!.is.block)!;
  // A function may be called above its declaration, and a constant may not be read there.
  const first = holder.parent!.children.find(
    (node) =>
      node === holder || (isNested(fn) && starts.some((start) => covers(node, start.node.from))),
  )!;
  return [
    ...above(parsed, first, `const ${memo} = new Map()`),
    ...resets.flatMap((node) => putBeside(parsed, node, 'before')(`${memo}.clear()`)),
  ];
}

function handedOn({ fn, calls, params }: Plan, memo: string): Splice[] | undefined {
  const list = fn.children.find(({ is }) => is.params)!;
  if (calls.some(({ args }) => args.length !== params.length)) return undefined;
  const param = `${memo} = new Map()`;
  return [
    list.text.startsWith('(') ? appended(list, param) : replaced(list, `(${list.text}, ${param})`),
    ...calls.map(({ node }) => appended(node, memo)),
  ];
}

/** An arrow's expression becomes a block. */
function inBlock({ source, layout }: Parsed, fn: Node, first: string[], cell: Cell): Splice[] {
  const value = fn.children.at(-1)!;
  const indent = indentAt(source, fn.from);
  const line = (statement: string) => `\n${indent}  ${layout.ended(statement, true)}`;
  const opening = ` {${first.map(line).join('')}\n${indent}  ${cell.open}`;
  return [
    replaced({ from: sibling(value, -1)!.to, to: value.from }, opening),
    insertion(
      value.to,
      `${layout.ended(cell.close, true)}${line(`return ${cell.read}`)}\n${indent}}`,
    ),
  ];
}

function* write(parsed: Parsed, plan: Plan): Generator<Edit> {
  const { fn, key: names, params, calls, isShared } = plan;
  const memo = freshName(parsed, 'memo', 'known');
  const supply = isShared ? shared(parsed, plan, memo) : handedOn(plan, memo);
  if (!supply) return;
  const asText = `\`${names.map((name) => `\${${name}}`).join('|')}\``;
  // One number, string or node is its own key. A list that is made for the call is not.
  const isMade = calls.some(({ args }) => args[params.indexOf(names[0])]?.is.call);
  for (const made of names.length > 1 ? [asText] : isMade ? [names[0], asText] : [names[0]]) {
    const isPlain = made === names[0] && !isReassigned(parsed, fn, made);
    const key = isPlain ? made : freshName(parsed, 'key', 'state');
    const cell = cellIn(memo, key);
    const first = [
      ...(isPlain ? [] : [`const ${key} = ${made}`]),
      `if (${memo}.has(${key})) return ${cell.read}`,
    ];
    const body = bodyOf(fn)
      ? [
          ...atTop(parsed, fn, first),
          ...costlyReturns(parsed, plan).flatMap((one) => storing(parsed, one, cell)),
        ]
      : inBlock(parsed, fn, first, cell);
    yield memoCure(plan, [...supply, ...body]);
  }
}

export const memos: Memos = {
  write,
  cellOf({ indexing, call, text }) {
    if (call?.name === 'get' && call.receiver && call.args.length === 1)
      return cellIn(call.receiver.text, call.args[0].text);
    return indexing && { read: text, open: `${text} = `, close: '' };
  },
  isFilled: (read) => `${read} !== undefined`,
};
