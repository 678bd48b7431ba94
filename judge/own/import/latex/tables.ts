import type { Node } from '@unified-latex/unified-latex-types';
import type { BlockContent, Nodes, PhrasingContent, TableCell } from 'mdast';
import { isMacro, isWord, nameIn, splitAt, takeOption } from './arguments.ts';
import { html } from './paragraphs.ts';

interface Cell {
  span: number;
  content: BlockContent[];
}

function spanOf(cell: Node[]): number {
  const count = cell.find((_, at) => isMacro(cell[at - 1], 'multicolumn'));
  return (count?.type === 'group' && parseInt(nameIn(count.content))) || 1;
}

/** A bar ends a cell even within maths. */
const withEscapedBars = (node: PhrasingContent): PhrasingContent =>
  node.type === 'html' ? html(node.value.replaceAll('|', '\\|')) : node;

/** Nothing, if it holds more than a cell of Markdown can. */
function plainCell({ span, content: [first, ...more] }: Cell): TableCell | undefined {
  if (span !== 1 || more.length > 0 || (first && first.type !== 'paragraph')) return undefined;
  return { type: 'tableCell', children: first?.children.map(withEscapedBars) ?? [] };
}

/** For cells that span columns or hold blocks. Markdown and maths are read only where they stand apart from the tags. */
function inTags(rows: Cell[][]): BlockContent[] {
  const nodes: BlockContent[] = [];
  let tags = '<table>';
  for (const row of rows) {
    tags += '\n<tr>';
    for (const { span, content } of row) {
      tags += span > 1 ? `<td colspan="${span}">` : '<td>';
      const [first, ...more] = content.flatMap((block): Nodes[] =>
        block.type === 'paragraph' ? block.children : [block],
      );
      if (first?.type === 'text' && more.length === 0 && !/[<&]/.test(first.value))
        tags += first.value;
      else if (first) {
        nodes.push(html(tags), ...content);
        tags = '';
      }
      tags += '</td>';
    }
    tags += '</tr>';
  }
  return [...nodes, html(`${tags}\n</table>`)];
}

export function tableOf(body: Node[], read: (cell: Node[]) => BlockContent[]): BlockContent[] {
  const rows = splitAt(body, (node) => isMacro(node, '\\', 'tabularnewline'))
    .map((row) => {
      const unread = row.toReversed();
      if (row[0]?.type !== 'whitespace') takeOption(unread);
      return splitAt(unread.reverse(), (node) => isWord(node, '&')).map((cell) => ({
        span: spanOf(cell),
        content: read(cell),
      }));
    })
    .filter((row) => row.length > 1 || row[0].content.length > 0);
  if (rows.length === 0) return [];

  const plain = rows.map((row) => row.flatMap((cell) => plainCell(cell) ?? []));
  if (plain.every((row, at) => row.length === rows[at].length && row.length === rows[0].length))
    return [{ type: 'table', children: plain.map((children) => ({ type: 'tableRow', children })) }];
  return inTags(rows);
}
