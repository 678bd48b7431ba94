/** Takes a macro's arguments from what follows it, as TeX does. */
import type { Node } from '@unified-latex/unified-latex-types';

/** What is still to be read, with the next node last. */
export type Unread = Node[];

/** How far a `]` is looked for, so that many open ones cost little. */
const LONGEST_OPTION = 100;

export const word = (content: string): Node => ({ type: 'string', content });

export const isWord = (node: Node | undefined, content: string): boolean =>
  node?.type === 'string' && node.content === content;

export const isMacro = (node: Node | undefined, ...names: string[]): boolean =>
  node?.type === 'macro' && names.includes(node.content);

/** A name, a path or an address. */
export const nameIn = (nodes: Node[]): string =>
  nodes
    .map((node) =>
      node.type === 'string' || node.type === 'macro'
        ? node.content
        : node.type === 'whitespace'
          ? ' '
          : '',
    )
    .join('')
    .trim();

export function skipSpace(unread: Unread): void {
  while (unread.at(-1)?.type === 'whitespace') unread.pop();
}

export const takeWord = (unread: Unread, content: string): boolean =>
  isWord(unread.at(-1), content) && !!unread.pop();

/** A group's content, or else one macro or letter. */
export function takeArgument(unread: Unread): Node[] {
  skipSpace(unread);
  const node = unread.pop();
  if (node?.type === 'group') return node.content;
  if (node?.type !== 'string') return node ? [node] : [];
  if (node.content.length > 1) unread.push(word(node.content.slice(1)));
  return [word(node.content.slice(0, 1))];
}

export function takeOption(unread: Unread, [open, close] = '[]'): Node[] | undefined {
  const start = unread.length - (unread.at(-1)?.type === 'whitespace' ? 2 : 1);
  if (!isWord(unread[start], open)) return undefined;
  for (let at = start - 1; at >= Math.max(0, start - LONGEST_OPTION); at--)
    if (isWord(unread[at], close))
      return unread
        .splice(at)
        .slice(1, start - at)
        .reverse();
  return undefined;
}

/** In `signature`, `*` is a star, `o` is `[…]`, `p` is `(…)` and `m` is `{…}`. Only `m` must be there. */
export function skipArguments(unread: Unread, signature: string): void {
  for (const kind of signature) {
    if (kind === '*') takeWord(unread, '*');
    else if (kind === 'm') takeArgument(unread);
    else takeOption(unread, kind === 'o' ? '[]' : '()');
  }
}

export function splitAt(nodes: Node[], isBorder: (node: Node) => boolean): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes) {
    if (isBorder(node)) parts.push([]);
    else parts.at(-1)!.push(node);
  }
  return parts;
}
