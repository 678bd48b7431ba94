/** Expands what a statement defines or includes for itself, and drops its comments. */
import type { Node } from '@unified-latex/unified-latex-types';
import { Refusal } from '../../../base/fault.ts';
import {
  isMacro,
  isWord,
  nameIn,
  skipArguments,
  takeArgument,
  takeOption,
  takeWord,
  type Unread,
  word,
} from './arguments.ts';
import { parseLatex } from './parse.ts';

/** Each gives LaTeX, or nothing for a name that it does not know. */
export interface Sources {
  constant?(name: string): string | undefined;
  input?(path: string): string | undefined;
}

interface Definition {
  count: number;
  /** Makes the first argument optional. */
  fallback?: Node[];
  body: Node[];
}

/** In characters, and in levels. A macro may call itself. */
const MOST = { work: 400_000, depth: 40 };

/** Whether the first branch is taken. A statement asks `\ifplastex` to tell a web page from paper. */
const CONDITIONS = new Map(Object.entries({ iftrue: true, iffalse: false, ifplastex: true }));

function takeDefinition(command: string, unread: Unread): [string, Definition] {
  takeWord(unread, '*');
  const name = nameIn(takeArgument(unread));
  if (command === 'DeclareMathOperator') {
    const content = takeArgument(unread);
    return [
      name,
      {
        count: 0,
        body: [
          { type: 'macro', content: 'operatorname' },
          { type: 'group', content },
        ],
      },
    ];
  }
  if (command.endsWith('command')) {
    const count = Math.min(9, Number(nameIn(takeOption(unread) ?? [])) || 0);
    return [name, { count, fallback: takeOption(unread), body: takeArgument(unread) }];
  }
  let count = 0;
  while (unread.length > 0 && unread.at(-1)!.type !== 'group')
    if (isWord(unread.pop(), '#')) count++;
  return [name, { count: Math.min(9, count), body: takeArgument(unread) }];
}

function takeBranch(unread: Unread, holds: boolean): Node[] {
  const branches: Node[][] = [[], []];
  for (let side = 0, depth = 0, node; (node = unread.pop());) {
    if (node.type === 'macro' && /^if(?!f$|thenelse$)/.test(node.content)) depth++;
    if (isMacro(node, 'fi') && depth-- === 0) break;
    if (isMacro(node, 'else') && depth === 0) side = 1;
    else branches[side].push(node);
  }
  return branches[holds ? 0 : 1];
}

const hasChildren = (node: Node): node is Extract<Node, { content: Node[] }> =>
  Array.isArray((node as { content?: unknown }).content);

export function expand(latex: string, sources: Sources): Node[] {
  const definitions = new Map<string, Definition>();
  let work = 0;
  function spend(amount: number, depth = 0): void {
    if ((work += amount) > MOST.work || depth > MOST.depth)
      throw new Refusal('it is too long, or its macros never end');
  }

  function parsed(text: string): Node[] {
    // Parsing a character costs several times what copying one does.
    spend(4 * text.length);
    return parseLatex(text);
  }

  function substitute(body: Node[], args: Node[][], depth = 0): Node[] {
    const unread = body.toReversed();
    const parts: Node[][] = [];
    for (let node; (node = unread.pop());) {
      const isParameter = isWord(node, '#') && /^[1-9]/.test(nameIn(unread.slice(-1)));
      if (isParameter) parts.push(args[Number(nameIn(takeArgument(unread))) - 1] ?? []);
      else if (!hasChildren(node)) parts.push([node]);
      else parts.push([{ ...node, content: substitute(node.content, args, depth + 1) }]);
      spend(1 + parts.at(-1)!.length, depth);
    }
    return parts.flat();
  }

  /** Nothing, if the macro is not one to expand. */
  function replacement(name: string, unread: Unread): Node[] | undefined {
    const definition = definitions.get(name);
    if (definition) {
      const { count, fallback, body } = definition;
      const args = Array.from({ length: count }, (_, at) =>
        at === 0 && fallback ? (takeOption(unread) ?? fallback) : takeArgument(unread),
      );
      return substitute(body, args);
    }
    if (/^((re)?newcommand|providecommand|[gex]?def|DeclareMathOperator)$/.test(name)) {
      definitions.set(...takeDefinition(name, unread));
      return [];
    }
    if (/^(re)?newenvironment$/.test(name)) {
      skipArguments(unread, '*moomm');
      return [];
    }
    if (name === 'constant' || name === 'input') {
      const key = nameIn(takeArgument(unread));
      const text = sources[name]?.(key);
      return text === undefined ? [word(`[${key} is not in the package]`)] : parsed(text);
    }
    return CONDITIONS.has(name) ? takeBranch(unread, CONDITIONS.get(name)!) : undefined;
  }

  function expanded(nodes: Node[], isMaths: boolean, depth: number): Node[] {
    const unread = nodes.toReversed();
    const done: Node[] = [];
    for (let node; (node = unread.pop());) {
      spend(
        node.type === 'string' || node.type === 'verb' || node.type === 'verbatim'
          ? node.content.length
          : 1,
        depth,
      );
      const instead = node.type === 'macro' ? replacement(node.content, unread) : undefined;
      // All of a constant is the exponent in `10^\constant{k}`.
      if (instead && isMaths && isMacro(done.at(-1), '^', '_'))
        unread.push({ type: 'group', content: instead });
      else if (instead) for (const one of instead.toReversed()) unread.push(one);
      else if (node.type === 'comment')
        done.push(
          ...(node.leadingWhitespace && node.sameline ? [{ type: 'whitespace' } as const] : []),
        );
      else if (!hasChildren(node)) done.push(node);
      else {
        const content = expanded(node.content, isMaths || node.type.includes('math'), depth + 1);
        done.push({ ...node, content });
      }
    }
    return done;
  }

  return expanded(parsed(latex), false, 0);
}
