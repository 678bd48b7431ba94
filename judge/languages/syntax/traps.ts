/** Traps that more than one language has. Each comes with the edit that avoids it. */
import { clip } from '../../base/text.ts';
import type { Edit, Splice } from '../edit.ts';
import { statementsOf } from './gaps.ts';
import { clausesOf, type Outline } from './outline.ts';
import {
  allOf,
  asAssignment,
  asBinary,
  asCall,
  descendants,
  type Node,
  type Span,
  unwrapped,
} from './tree.ts';

export const trap = (at: Span[], texts: string[], explanation: string): Edit => ({
  splices: at.map(({ from, to }, index): Splice => ({ from, to, text: texts[index] })),
  lines: at.map(({ line }) => line),
  kind: 'avoid-trap',
  cost: 0,
  trap: explanation,
});

export const quote = ({ text }: Span): string =>
  `\`${clip(text.replaceAll('`', '').replace(/\s+/g, ' '), 50)}\``;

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

export function* falsyLookups(outline: Outline): Generator<Edit> {
  const { dialect, conditions } = outline;
  for (const condition of conditions) {
    const tested = clausesOf(outline, condition).map(({ text }) => text.replace(dialect.not, ''));
    for (const { node, name, receiver, args } of allOf(descendants(condition), asCall)) {
      if (name !== 'get' || !receiver || args.length !== 1 || !tested.includes(node.text)) continue;
      yield trap(
        [node],
        [dialect.has(receiver.text, args[0].text)],
        `${quote(node)} counts as false for a stored 0, and not only for a missing key.`,
      );
    }
  }
}

/** Two assignments in a row, of which the second wanted the old value of the first. */
export function* overwrittenValues(outline: Outline): Generator<Edit> {
  const { dialect, source } = outline;
  const assignmentIn = (statement?: Node) => {
    const found =
      statement && (asAssignment(statement) ?? asAssignment(statement.children[0] ?? statement));
    return found?.operator.text === '=' ? found : undefined;
  };
  for (const statement of statementsOf(outline)) {
    const siblings = statement.parent!.children;
    const [first, second] = [statement, siblings[siblings.indexOf(statement) + 1]].map(
      assignmentIn,
    );
    if (!first || !second) continue;
    if (!descendants(second.value).some(({ text }) => text === first.target.text)) continue;
    // Without semicolons, a line that begins with a bracket goes on from the line before.
    const lead =
      dialect.hasBraces && !/[;{}]/.test(source.slice(0, statement.from).trimEnd().slice(-1))
        ? ';'
        : '';
    const text = dialect.together(
      [first.target.text, second.target.text],
      [first.value.text, second.value.text],
    );
    yield {
      ...trap(
        [{ ...first.node, to: second.node.to }],
        [lead + text],
        `${quote(second.node)} reads ${quote(first.target)} after ${quote(first.node)} has replaced it.`,
      ),
      lines: [first.node.line, second.node.line],
    };
  }
}
