/** Code that compiles, and does not say what its layout does. */
import type { Edit } from '../../../edit.ts';
import type { Outline } from '../../../syntax/outline.ts';
import { assignmentsIn, isBare, lastLineOf, type Node, sibling } from '../../../syntax/tree.ts';
import { trap } from './trap.ts';

const columnOf = (source: string, { from }: Node): number =>
  from - source.lastIndexOf('\n', from - 1) - 1;

/** The statements after a bare body that are indented as if they were in it, or share its line. */
function* missingBraces({ source }: Outline, body: Node): Generator<Edit> {
  const control = body.parent!;
  if (control.children.at(-1) !== body || !control.parent!.is.block) return;
  const strays: Node[] = [];
  for (let next = sibling(control, 1); next?.is.statement; next = sibling(next, 1)) {
    if (columnOf(source, next) <= columnOf(source, control)) break;
    strays.push(next);
  }
  const last = strays.at(-1);
  if (!last) return;
  const head = sibling(body, -1)!;
  const indent = source.slice(control.from - columnOf(source, control), control.from);
  const close = lastLineOf(last) > control.line && !indent.trim() ? `\n${indent}}` : ' }';
  const span = { ...body, from: head.to, to: last.to };
  yield {
    ...trap([span], [` {${source.slice(span.from, span.to)}${close}`], 'missing-braces', strays[0]),
    lines: [body.line, strays[0].line],
  };
}

export function* punctuation(outline: Outline): Generator<Edit> {
  const { nodes, source } = outline;
  for (const body of nodes.filter((node) => node.parent && isBare(node))) {
    if (body.text === ';') yield trap([body], [''], 'empty-body');
    else yield* missingBraces(outline, body);
  }
  for (const { node, operator, value } of assignmentsIn(nodes)) {
    const [written] = /^=[-+]\s/.exec(source.slice(operator.from, operator.to + 2)) ?? [];
    if (written)
      yield trap([{ ...operator, to: value.from + 1 }], [`${written[1]}=`], 'reversed-sign', node);
  }
  for (const node of nodes.filter(({ type }) => type === 'CaseStatement')) {
    const last = node.children.at(-1);
    if (last?.is.statement && !last.is.jump && !last.is.return)
      yield trap([last], [`${last.text} break;`], 'falls-through');
  }
}
