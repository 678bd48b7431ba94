import type { Node } from '@unified-latex/unified-latex-types';
import type { BlockContent, PhrasingContent, TableCell } from 'mdast';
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
  // Between tags that stand apart, Markdown and maths are still read.
  const cellOf = ({ span, content }: Cell) => [
    html(span > 1 ? `<td colspan="${span}">` : '<td>'),
    ...content,
    html('</td>'),
  ];
  return [
    html('<table>'),
    ...rows.flatMap((row) => [html('<tr>'), ...row.flatMap(cellOf), html('</tr>')]),
    html('</table>'),
  ];
}
