/** Traps that more than one language has. Each comes with the edit that avoids it. */
import type { Edit, Splice } from '../edit.ts';
import type { Outline } from './outline.ts';
import { allOf, asBinary, descendants, type Node, type Span, unwrapped } from './tree.ts';

export const trap = (at: Span[], texts: string[], explanation: string): Edit => ({
  splices: at.map(({ from, to }, index): Splice => ({ from, to, text: texts[index] })),
  lines: at.map(({ line }) => line),
  what: 'that is avoided',
  cost: 0,
  trap: explanation,
});

export const quote = ({ text }: Span): string =>
  `\`${text.replaceAll('`', '').replace(/\s+/g, ' ').slice(0, 50)}\``;

function termsOf(node: Node): Node[] {
  const sum = asBinary(node);
  return sum?.operator.text === '+' ? [...termsOf(sum.left), sum.right] : [unwrapped(node)];
}

/** All keys must change together, or they would no longer match. */
export function gluedKeys({ nodes }: Outline): Edit[] {
  const glued = new Map<Node, string>();
  for (const node of nodes) {
    if (/^(Template|Format)String$/.test(node.type) && /\}\$?\{/.test(node.text))
      glued.set(node, node.text.replace(/\}(\$?\{)/g, '},$1'));
    if (node.type === 'CallExpression' && /\.join\((''|"")\)$|^(''|"")\.join\(/.test(node.text))
      glued.set(node, node.text.replace(/''|""/, "','"));
  }
  for (const { node } of allOf(nodes, asBinary)) {
    const terms = termsOf(node);
    const parts = terms.filter(({ text }) => !/^(''|"")$/.test(text));
    const isText =
      parts.length < terms.length ||
      parts.every(({ text }) => /^(str|String)\(|\.toString\(\)$/.test(text));
    const isWhole =
      asBinary(node.parent!)?.operator.text !== '+' &&
      descendants(node).every((inner) => !glued.has(inner));
    if (isText && isWhole && parts.length > 1)
      glued.set(node, parts.map(({ text }) => text).join(" + ',' + "));
  }
  const [first] = glued.keys();
  if (!first) return [];
  return [
    trap(
      [...glued.keys()],
      [...glued.values()],
      `${quote(first)} puts nothing between its parts, so 1 and 12 make the same key as 11 and 2.`,
    ),
  ];
}
