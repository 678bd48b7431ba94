/** The places between statements, and how to put one in or take one out with the layout intact. */
import type { Splice } from '../edit.ts';
import type { Outline } from './outline.ts';
import { closest, isFunction, isLoop, isStatement, lastLineOf, type Node } from './tree.ts';

export interface Gap {
  at: number;
  /** The lines on either side. */
  lines: [number, number];
  before?: Node;
  after?: Node;
  block: Node;
  within?: Node;
  loop?: Node;
  put(statement: string): Splice[];
}

const isBlock = ({ type }: Node): boolean => /^(Block|Body|Script)$/.test(type);

const isMember = (node: Node): boolean =>
  isStatement(node) || /^Function(Declaration|Definition)$/.test(node.type);

const lineStart = (source: string, at: number): number => source.lastIndexOf('\n', at - 1) + 1;

const lineEnd = (source: string, at: number): number => (source + '\n').indexOf('\n', at);

export const indentAt = (source: string, at: number): string =>
  /^[ \t]*/.exec(source.slice(lineStart(source, at), at))![0];

const beginsLine = (source: string, { from }: Node): boolean =>
  source.slice(lineStart(source, from), from).trim() === '';

const endsLine = (source: string, { to }: Node): boolean =>
  /^\s*($|#|\/\/)/.test(source.slice(to, lineEnd(source, to)));

/** A body that is one statement with no braces. */
const isBare = (node: Node): boolean =>
  isStatement(node) && /^(If|For|While|Do)Statement$/.test(node.parent!.type);

export const statementsOf = ({ nodes }: Outline): Node[] =>
  nodes.filter((node) => isStatement(node) && (isBlock(node.parent!) || isBare(node)));

export function gapsOf(outline: Outline): Gap[] {
  const blocks = outline.nodes.filter(
    (node) =>
      (isBlock(node) && node.parent?.type !== 'ClassDefinition') || (node.parent && isBare(node)),
  );
  return blocks.flatMap((block) => {
    const members = isBlock(block) ? block.children.filter(isMember) : [block];
    const within = closest(block, isFunction);
    // Only a program on standard input does its work at the top level.
    if (members.length === 0 || (!within && outline.main)) return [];
    const loop = closest(block.parent, (node) => isLoop(node) || isFunction(node));
    return [...members, undefined].flatMap((after, index): Gap | [] => {
      const before = members[index - 1];
      if (before && /^(Return|Continue|Break)/.test(before.type)) return [];
      const first = before ? lastLineOf(before) : (block.parent?.line ?? 1);
      return {
        at: after?.from ?? before.to,
        lines: [first, after?.line ?? first + 1],
        before,
        after,
        block,
        within,
        loop: loop && isLoop(loop) ? loop : undefined,
        put: (statement) => put(outline, after ?? before, after ? 'before' : 'after', statement),
      };
    });
  });
}

function put(
  { source, dialect }: Outline,
  node: Node,
  side: 'before' | 'after',
  statement: string,
): Splice[] {
  const insert = (at: number, text: string): Splice => ({ from: at, to: at, text });
  const indent = indentAt(source, node.from);
  const isOnOwnLines = beginsLine(source, node) && endsLine(source, node) && !isBare(node);
  // Without a semicolon, the next line could be read as more of this one.
  const needsEnd =
    dialect.hasBraces &&
    !/[;}]$/.test(statement) &&
    (!isOnOwnLines || /;\s*$|^\s*[[(]/m.test(source));
  const text = (needsEnd ? `${statement};` : statement).replaceAll('\n', `\n${indent}`);
  if (isOnOwnLines) {
    return [
      side === 'before'
        ? insert(node.from, `${text}\n${indent}`)
        : insert(lineEnd(source, node.to), `\n${indent}${text}`),
    ];
  }
  if (!dialect.hasBraces) {
    const pair = side === 'before' ? [text, node.text] : [node.text, text];
    const laidOut = pair
      .map((one) => `\n${indent}${indent.includes('\t') ? '\t' : '    '}${one}`)
      .join('');
    return [{ from: node.parent!.from + 1, to: node.to, text: laidOut }];
  }
  const joint = /[;}]$/.test(node.text) ? '' : ';';
  const [open, close] = isBare(node) ? ['{ ', ' }'] : ['', ''];
  return side === 'before'
    ? [insert(node.from, `${open}${text} `), insert(node.to, close)]
    : [insert(node.from, open), insert(node.to, `${joint} ${text}${close}`)];
}

export function removal({ source, dialect }: Outline, node: Node): Splice {
  const { from, to } = node;
  if (isBare(node)) return { from, to, text: '{}' };
  if (!dialect.hasBraces && node.parent!.children.filter(isMember).length === 1)
    return { from, to, text: 'pass' };
  const isAlone = beginsLine(source, node) && endsLine(source, node);
  return isAlone
    ? { from: Math.max(0, lineStart(source, from) - 1), to: lineEnd(source, to), text: '' }
    : { from, to, text: '' };
}

/** A statement's text with no indentation of its own. */
export const lifted = ({ source }: Outline, node: Node): string =>
  node.text.replaceAll(`\n${indentAt(source, node.from)}`, '\n');
