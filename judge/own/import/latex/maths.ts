/** Writes maths for KaTeX, on one line between dollars. */
import type { Node } from '@unified-latex/unified-latex-types';
import { printRaw } from '@unified-latex/unified-latex-util-print-raw';
import { isMacro, skipArguments } from './arguments.ts';

/** What KaTeX knows by another name. */
const MACROS = new Map(
  Object.entries({
    mbox: 'text',
    textsc: 'text',
    textsl: 'textit',
    ensuremath: 'mathord',
    mathds: 'mathbb',
    mathbbm: 'mathbb',
    num: 'text',
    // A bar would end a table's cell.
    '|': 'Vert',
    '\n': ' ',
  }),
);

/** These go within `$$…$$`, and number nothing. An equation needs none. */
const ENVIRONMENTS: [RegExp, string][] = [
  [/^(align|flalign|eqnarray|split)\*?$/, 'aligned'],
  [/^alignat\*?$/, 'alignedat'],
  [/^(gather|multline)\*?$/, 'gathered'],
  [/^(equation\*?|displaymath|math)$/, ''],
  [/^tabular$/, 'array'],
];

function written(nodes: Node[]): string {
  const unread = nodes.toReversed();
  let tex = '';
  for (let node; (node = unread.pop());) {
    if (isMacro(node, 'label')) skipArguments(unread, 'm');
    else if (node.type === 'macro') {
      const name = MACROS.get(node.content) ?? node.content;
      const next = unread.at(-1);
      const runsOn =
        /[a-z]$/i.test(name) && next?.type === 'string' && /^[a-z]/i.test(next.content);
      tex += printRaw({ ...node, content: name }) + (runsOn ? ' ' : '');
    } else if (node.type === 'group') tex += `{${written(node.content)}}`;
    else if (node.type === 'inlinemath') tex += `\\(${written(node.content)}\\)`;
    else if (node.type === 'environment' || node.type === 'mathenv') {
      const given = printRaw(node.env);
      const name = ENVIRONMENTS.find(([names]) => names.test(given))?.[1] ?? given;
      const body = written(node.content);
      tex += name ? `\\begin{${name}}${body}\\end{${name}}` : body;
    } else tex += printRaw(node);
  }
  return tex;
}

export function mathsOf(nodes: Node[], fence: '$' | '$$'): string {
  // Trimming must not leave the backslash of a last `\ ` to escape the dollar.
  const tex = written(nodes)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<!\\)\\$/, '\\ {}');
  return tex && fence + tex + fence;
}
