/** The places between statements, and how to put one in or take one out with the layout intact. */
import type { Splice } from '../edit.ts';
import type { Parsed } from './outline.ts';
import {
  closest,
  isBlock,
  isFunction,
  isLoop,
  isStatement,
  lastLineOf,
  type Node,
} from './tree.ts';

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

const isMember = (node: Node): boolean =>
  isStatement(node) || /^Function(Declaration|Definition)$/.test(node.type);

const lineStart = (source: string, at: number): number => source.lastIndexOf('\n', at - 1) + 1;

function lineEnd(source: string, at: number): number {
  const end = source.indexOf('\n', at);
  return end < 0 ? source.length : end;
}

export const indentAt = (source: string, at: number): string =>
  /^[ \t]*/.exec(source.slice(lineStart(source, at), at))![0];

const beginsLine = (source: string, { from }: Node): boolean =>
  source.slice(lineStart(source, from), from).trim() === '';

const endsLine = (source: string, { to }: Node): boolean =>
  /^\s*($|#|\/\/)/.test(source.slice(to, lineEnd(source, to)));

/** A body that is one statement with no braces. */
const isBare = (node: Node): boolean =>
  isStatement(node) && /^(If|For|While|Do)Statement$/.test(node.parent!.type);

export const statementsOf = ({ nodes }: Parsed): Node[] =>
  nodes.filter((node) => isStatement(node) && (isBlock(node.parent!) || isBare(node)));

/** Those next to a statement of the excerpt. */
export function gapsOf(parsed: Parsed): Gap[] {
  const nodes = new Set<Node | undefined>(parsed.nodes);
  const blocks = parsed.nodes.flatMap((node) => {
    if (isBlock(node) || (node.parent && isBare(node))) return node;
    return node.parent && isBlock(node.parent) ? node.parent : [];
  });
  return [...new Set(blocks)]
    .filter((block) => block.parent?.type !== 'ClassDefinition')
    .flatMap((block) =>
      gapsIn(parsed, block, (before, after) => nodes.has(before) || nodes.has(after)),
    );
}

/** The gap before a function's first statement. */
export function topOf(parsed: Parsed, node: Node): Gap | undefined {
  const body = node.children.find(isBlock);
  return body && gapsIn(parsed, body, (before) => !before)[0];
}

function gapsIn(
  parsed: Parsed,
  block: Node,
  isWanted: (before?: Node, after?: Node) => boolean,
): Gap[] {
  const members = isBlock(block) ? block.children.filter(isMember) : [block];
  const within = closest(block, isFunction);
  // Only a program on standard input does its work at the top level.
  if (members.length === 0 || (!within && parsed.main)) return [];
  const loop = closest(block.parent, (node) => isLoop(node) || isFunction(node));
  return [...members, undefined].flatMap((after, index): Gap | [] => {
    const before = members[index - 1];
    if (!isWanted(before, after) || (before && /^(Return|Continue|Break)/.test(before.type)))
      return [];
    const first = before ? lastLineOf(before) : (block.parent?.line ?? 1);
    return {
      at: after?.from ?? before.to,
      lines: [first, after?.line ?? first + 1],
      before,
      after,
      block,
      within,
      loop: loop && isLoop(loop) ? loop : undefined,
      put: putBeside(parsed, after ?? before, after ? 'before' : 'after'),
    };
  });
}

/** The layout is read once, since thousands of statements may be put in one gap. */
function putBeside(
  { source, dialect, needsSemicolons }: Parsed,
  node: Node,
  side: 'before' | 'after',
): Gap['put'] {
  const insert = (at: number, text: string): Splice => ({ from: at, to: at, text });
  const [indent, end] = [indentAt(source, node.from), lineEnd(source, node.to)];
  const isOnOwnLines = beginsLine(source, node) && endsLine(source, node) && !isBare(node);
  const joint = /[;}]/.test(node.text.at(-1)!) ? '' : ';';
  const [open, close] = isBare(node) ? ['{ ', ' }'] : ['', ''];
  return (statement) => {
    const needsEnd =
      dialect.hasBraces && !/[;}]$/.test(statement) && (!isOnOwnLines || needsSemicolons);
    const text = (needsEnd ? `${statement};` : statement).replaceAll('\n', `\n${indent}`);
    if (isOnOwnLines) {
      return [
        side === 'before'
          ? insert(node.from, `${text}\n${indent}`)
          : insert(end, `\n${indent}${text}`),
      ];
    }
    if (!dialect.hasBraces) {
      const pair = side === 'before' ? [text, node.text] : [node.text, text];
      const laidOut = pair
        .map((one) => `\n${indent}${indent.includes('\t') ? '\t' : '    '}${one}`)
        .join('');
      return [{ from: node.parent!.from + 1, to: node.to, text: laidOut }];
    }
    return side === 'before'
      ? [insert(node.from, `${open}${text} `), insert(node.to, close)]
      : [insert(node.from, open), insert(node.to, `${joint} ${text}${close}`)];
  };
}

export function removal({ source, dialect }: Parsed, node: Node): Splice {
  const { from, to } = node;
  if (isBare(node)) return { from, to, text: '{}' };
  if (
    !dialect.hasBraces &&
    !node.parent!.children.some((other) => other !== node && isMember(other))
  )
    return { from, to, text: 'pass' };
  const isAlone = beginsLine(source, node) && endsLine(source, node);
  return isAlone
    ? { from: Math.max(0, lineStart(source, from) - 1), to: lineEnd(source, to), text: '' }
    : { from, to, text: '' };
}

/** A statement's text with no indentation of its own. */
export const lifted = ({ source }: Parsed, node: Node): string =>
  node.text.replaceAll(`\n${indentAt(source, node.from)}`, '\n');
