/** Gathers styled runs of text into Markdown's paragraphs. */
import type { BlockContent, Html, PhrasingContent } from 'mdast';
import type { Style } from './vocabulary.ts';

interface Run {
  kind: 'run';
  node: PhrasingContent;
  styles: Style[];
}

/** Blocks end the paragraph before them, even if there are none. */
export type Piece = Run | { kind: 'blocks'; nodes: BlockContent[] };

/** Escaping takes time in the square of a text's length. */
const LONGEST_TEXT = 1000;

export const html = (value: string): Html => ({ type: 'html', value });

export const BREAK = html('<br>');

export const run = (node: PhrasingContent, styles: Style[]): Piece => ({
  kind: 'run',
  node,
  styles,
});

export const blocks = (nodes: BlockContent[] = []): Piece => ({ kind: 'blocks', nodes });

const isSpace = (node?: PhrasingContent) => node?.type === 'text' && node.value === ' ';

/** Styles are tags, since Markdown's stars depend on what stands beside and between them. */
function phrasingOf(runs: Run[]): PhrasingContent[] {
  const isShown = ({ node }: Run) =>
    node !== BREAK && !(node.type === 'text' && node.value.trim() === '');
  const shown = runs
    .slice(Math.max(0, runs.findIndex(isShown)), runs.findLastIndex(isShown) + 1)
    .filter(({ node }, at, all) => !(isSpace(node) && isSpace(all[at - 1]?.node)));
  const nodes: PhrasingContent[] = [];
  const open: Style[] = [];
  function restyle(styles: Style[]): void {
    while (open.some((style) => !styles.includes(style))) nodes.push(html(`</${open.pop()}>`));
    for (const style of styles) {
      if (style === 'code' || open.includes(style)) continue;
      open.push(style);
      nodes.push(html(`<${style}>`));
    }
  }
  for (const { node, styles } of shown) {
    restyle(styles);
    const last = nodes.at(-1);
    const type = styles.includes('code') ? 'inlineCode' : 'text';
    if (node.type !== 'text') nodes.push(node);
    else if (last?.type === type && (type !== 'text' || last.value.length < LONGEST_TEXT))
      last.value += node.value;
    else if (node.value) {
      // A dollar before a digit is read as a price.
      const isAfterMaths = last?.type === 'html' && last.value.endsWith('$');
      const joiner = isAfterMaths && type === 'text' && /^\d/.test(node.value) ? '\u2060' : '';
      nodes.push({ type, value: joiner + node.value });
    }
  }
  restyle([]);
  return nodes;
}

export function blocksOf(pieces: Piece[]): BlockContent[] {
  let runs: Run[] = [];
  return [...pieces, blocks()].flatMap((piece) => {
    if (piece.kind === 'run') {
      runs.push(piece);
      return [];
    }
    const children = phrasingOf(runs);
    runs = [];
    return children.length > 0 ? [{ type: 'paragraph', children }, ...piece.nodes] : piece.nodes;
  });
}

/** For a place that holds one line, such as a heading. */
export const lineOf = (pieces: Piece[]): PhrasingContent[] =>
  phrasingOf(pieces.filter((piece) => piece.kind === 'run'));
