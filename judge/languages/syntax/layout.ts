/** How statements are set apart. */
import type { Splice } from '../edit.ts';
import { isBare, type Node } from './tree.ts';

export type Side = 'before' | 'after';

export interface Layout {
  /** What begins a comment that runs to the end of its line. */
  comment: string;
  /** A new statement, with whatever must end it. */
  ended(statement: string, isOnOwnLines: boolean): string;
  /** Puts a statement beside one that shares its line, or is a bare body. */
  putInline(statement: string, side: Side, node: Node, indent: string): Splice[];
  /** What has to stand in a statement's place once it is gone, if anything. */
  standInFor(node: Node): string | undefined;
}

export const insertion = (at: number, text: string): Splice => ({ from: at, to: at, text });

/** For any language whose blocks have braces. */
export const bracedLayout = ({ endsEveryLine }: { endsEveryLine: boolean }): Layout => ({
  comment: '//',
  ended: (statement, isOnOwnLines) =>
    /[;}]$/.test(statement) || (isOnOwnLines && !endsEveryLine) ? statement : `${statement};`,
  putInline(statement, side, node) {
    const [open, close] = isBare(node) ? ['{ ', ' }'] : ['', ''];
    const joint = /[;}]/.test(node.text.at(-1)!) ? '' : ';';
    return side === 'before'
      ? [insertion(node.from, `${open}${statement} `), insertion(node.to, close)]
      : [insertion(node.from, open), insertion(node.to, `${joint} ${statement}${close}`)];
  },
  standInFor: (node) => (isBare(node) ? '{}' : undefined),
});
