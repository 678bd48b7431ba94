/** The places between statements, and how to put one in or take one out with the layout intact. */
import type { Splice } from '../edit.ts';
import { insertion, type Side } from './layout.ts';
import type { Parsed } from './parsed.ts';
import { closest, functionAround, isBare, isMember, lastLineOf, type Node } from './tree.ts';

export interface Gap {
  at: number;
  /** The lines on either side, for coverage. */
  lines: [number, number];
  before?: Node;
  after?: Node;
  block: Node;
  within?: Node;
  loop?: Node;
  put(statement: string): Splice[];
}

/** In lines. */
export const distance = ({ lines: [above, below] }: Gap, line: number): number =>
  Math.min(Math.abs(above - line), Math.abs(below - line));

const lineStart = (source: string, at: number): number => source.lastIndexOf('\n', at - 1) + 1;

function lineEnd(source: string, at: number): number {
  const end = source.indexOf('\n', at);
  return end < 0 ? source.length : end;
}

export const indentAt = (source: string, at: number): string =>
  /^[ \t]*/.exec(source.slice(lineStart(source, at), at))![0];

/** Only a comment shares its first and last lines. */
export function hasOwnLines({ source, layout }: Parsed, { from, to }: Node): boolean {
  const [before, after] = [
    source.slice(lineStart(source, from), from),
    source.slice(to, lineEnd(source, to)),
  ].map((text) => text.trim());
  return before === '' && (after === '' || after.startsWith(layout.comment));
}

export const statementsOf = ({ nodes }: Parsed): Node[] =>
  nodes.filter((node) => node.is.statement && (node.parent!.is.block || isBare(node)));

/** Those next to a statement of the excerpt. */
export function gapsOf(parsed: Parsed): Gap[] {
  const nodes = new Set<Node | undefined>(parsed.nodes);
  const blocks = parsed.nodes.flatMap((node) => {
    if (node.is.block || isBare(node)) return node;
    return node.parent?.is.block ? node.parent : [];
  });
  return [...new Set(blocks)]
    .filter((block) => !block.parent?.is.class)
    .flatMap((block) =>
      gapsIn(parsed, block, (before, after) => nodes.has(before) || nodes.has(after)),
    );
}

/** The gap before a function's first statement. */
export function topOf(parsed: Parsed, node: Node): Gap | undefined {
  const body = node.children.find(({ is }) => is.block);
  return body && gapsIn(parsed, body, (before) => !before)[0];
}

function gapsIn(
  parsed: Parsed,
  block: Node,
  isWanted: (before?: Node, after?: Node) => boolean,
): Gap[] {
  const members = block.is.block ? block.children.filter(isMember) : [block];
  const within = functionAround(block);
  // Only a program on standard input does its work at the top level.
  if (members.length === 0 || (!within && parsed.main)) return [];
  const loop = closest(block.parent, ({ is }) => is.loop || is.function);
  return [...members, undefined].flatMap((after, index): Gap | [] => {
    const before = members[index - 1];
    if (!isWanted(before, after) || before?.is.return || before?.is.jump) return [];
    const first = before ? lastLineOf(before) : (block.parent?.line ?? 1);
    return {
      at: after?.from ?? before.to,
      lines: [first, after?.line ?? first + 1],
      before,
      after,
      block,
      within,
      loop: loop?.is.loop ? loop : undefined,
      put: putBeside(parsed, after ?? before, after ? 'before' : 'after'),
    };
  });
}

/** The layout is read once, since thousands of statements may be put in one gap. */
export function putBeside(parsed: Parsed, node: Node, side: Side): Gap['put'] {
  const { source, layout } = parsed;
  const [indent, end] = [indentAt(source, node.from), lineEnd(source, node.to)];
  const isOnOwnLines = hasOwnLines(parsed, node) && !isBare(node);
  return (statement) => {
    const text = layout.ended(statement, isOnOwnLines).replaceAll('\n', `\n${indent}`);
    if (!isOnOwnLines) return layout.putInline(text, side, node, indent);
    return [
      side === 'before'
        ? insertion(node.from, `${text}\n${indent}`)
        : insertion(end, `\n${indent}${text}`),
    ];
  };
}

export function removal(parsed: Parsed, node: Node): Splice {
  const { source, layout } = parsed;
  const { from, to } = node;
  const text = layout.standInFor(node) ?? '';
  return text === '' && hasOwnLines(parsed, node)
    ? { from: Math.max(0, lineStart(source, from) - 1), to: lineEnd(source, to), text }
    : { from, to, text };
}

/** A statement's text with no indentation of its own. */
export const lifted = ({ source }: Parsed, node: Node): string =>
  node.text.replaceAll(`\n${indentAt(source, node.from)}`, '\n');
