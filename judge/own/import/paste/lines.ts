/** A statement as lines. HTML, Markdown and plain text all come to these before any part is looked for. */
import type { Node, Nodes, PhrasingContent, Root, RootContent } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';

export interface Line {
  /** `plain` came with no markup, and `code` is verbatim. */
  kind: 'plain' | 'prose' | 'heading' | 'item' | 'code';
  /** With no markup but `^` and `_` for scripts, and TeX between dollar signs. */
  text: string;
  /** Empty where an earlier line holds it. */
  markdown: string;
  /** The lines of one paragraph, list or piece of code share it. */
  block: object;
}

export interface Maths extends Node {
  type: 'maths';
  value: string;
  isDisplay: boolean;
}

/** What Markdown has no marks for. */
export interface Tagged extends Node {
  type: 'tagged';
  tag: 'sup' | 'sub' | 'code';
  children: PhrasingContent[];
}

declare module 'mdast' {
  interface PhrasingContentMap {
    maths: Maths;
    tagged: Tagged;
  }
  interface RootContentMap {
    maths: Maths;
    tagged: Tagged;
  }
}

function texOf({ value, isDisplay }: Maths): string {
  const sign = isDisplay ? '$$' : '$';
  return sign + value.replace(/\s+/g, ' ').trim().replace(/\\$/, '') + sign;
}

const writer = unified()
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, {
    bullet: '-',
    unsafe: [{ character: '$', inConstruct: 'phrasing' }],
    handlers: {
      // A bar would end the cell of a table.
      maths: (node: Maths, _, { stack }) =>
        stack.includes('tableCell')
          ? texOf(node).replace(/\\?\|/g, (bar) => (bar === '|' ? '\\vert ' : '\\Vert '))
          : texOf(node),
      tagged: (node: Tagged, _, state, info) =>
        `<${node.tag}>${state.containerPhrasing(node, { ...info, before: '>', after: '<' })}</${node.tag}>`,
    },
  });

const write = (node: RootContent): string =>
  writer.stringify({ type: 'root', children: [node] }).trimEnd();

const BLOCK_HOLDERS = ['list', 'listItem', 'blockquote', 'table'];

export function textOf(node: Nodes): string {
  if (node.type === 'maths') return texOf(node);
  if (node.type === 'break') return '\n';
  if (!('children' in node)) return 'value' in node && node.type !== 'html' ? node.value : '';
  const gap = BLOCK_HOLDERS.includes(node.type) ? '\n' : node.type === 'tableRow' ? '\t' : '';
  const text = node.children.map(textOf).join(gap);
  if (node.type !== 'tagged' || node.tag === 'code' || !text.trim()) return text;
  const script = /^[-−]?\w+$/.test(text.trim()) ? text.trim() : `(${text.trim()})`;
  return (node.tag === 'sup' ? '^' : '_') + script;
}

/** Maths hugs its signs, so `$5 or $6` and `a $ or a $` are none. Codeforces triples the signs. */
const MATHS = /\${6}([^$]+)\${6}|\${3}([^$]+)\${3}|\$\$([^$]+)\$\$|\$(?!\s)([^$]+)(?<!\s)\$(?!\d)/g;

const isTex = (source: string): boolean =>
  !/^['"`,.;:)#]|['"`(#]$|#/.test(source.replace(/\\#|(?<=^\w\w?)'+$/g, '')) &&
  (source.includes('\\') || !/[a-z]{2,} [a-z]{2,}|\d,? (?:or|and|to) /i.test(source));

/** Text in which only maths has a meaning. */
export function withMaths(text: string): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  let done = 0;
  for (const match of text.matchAll(MATHS)) {
    const [whole, wide, tripled, doubled, single] = match;
    if (!isTex(single ?? doubled ?? '')) continue;
    const value = wide ?? tripled ?? doubled ?? single;
    nodes.push({ type: 'text', value: text.slice(done, match.index) });
    nodes.push({ type: 'maths', value, isDisplay: !!(wide ?? doubled) });
    done = match.index + whole.length;
  }
  return [...nodes, { type: 'text', value: text.slice(done) }];
}

export const plainLine = (text: string): Line => ({ kind: 'plain', text, markdown: '', block: {} });

export const headingLine = (text: string): Line => ({ ...plainLine(text), kind: 'heading' });

/** LeetCode puts an example's labels inside its code. */
const HOLDS_LABELS = /^\s*(?:Example[^\n]*\s+)?Input\b[^]*\bOutput\b/;

function linesOfBlock(node: RootContent): Line[] {
  const block = {};
  const split = (kind: Line['kind'], part: RootContent, markdown: string) =>
    textOf(part)
      .split('\n')
      .map((text, at): Line => ({ kind, text, block, markdown: at === 0 ? markdown : '' }));
  switch (node.type) {
    case 'thematicBreak':
    case 'html':
      return [];
    case 'code':
      return split(HOLDS_LABELS.test(node.value) ? 'plain' : 'code', node, '');
    case 'heading':
      return [
        { kind: 'heading', text: textOf(node), markdown: write({ ...node, depth: 2 }), block },
      ];
    case 'list':
      return node.children.flatMap((item, at) =>
        split('item', item, write({ ...node, start: (node.start ?? 1) + at, children: [item] })),
      );
    case 'blockquote':
      return node.children.flatMap(linesOfBlock);
    case 'paragraph': {
      const rows: PhrasingContent[][] = [[]];
      for (const child of node.children) {
        if (child.type === 'break') rows.push([]);
        else rows.at(-1)!.push(child);
      }
      return rows
        .map((children): RootContent => ({ type: 'paragraph', children }))
        .flatMap((row) => split('prose', row, write(row)));
    }
    default:
      return split('prose', node, write(node));
  }
}

export const linesOfTree = (root: Root): Line[] => root.children.flatMap(linesOfBlock);

/** Spaces that line things up, as in a drawing. */
const isAligned = ({ text }: Line): boolean => /\S {3,}\S|^ {2,}[^\w\s]/.test(text);

function writeBlock(lines: Line[]): string {
  const [{ kind, text, markdown }] = lines;
  if (kind === 'code' || (kind === 'plain' && lines.length > 1 && lines.some(isAligned)))
    return write({
      type: 'code',
      value: lines
        .map((line) => line.text)
        .join('\n')
        .trimEnd(),
    });
  if (kind === 'heading')
    return markdown || write({ type: 'heading', depth: 2, children: withMaths(text) });
  const rows = lines.map((line) =>
    line.kind === 'plain'
      ? write({ type: 'paragraph', children: withMaths(line.text.trim()) })
      : line.markdown,
  );
  return rows.filter(Boolean).join(kind === 'item' ? '\n' : '  \n');
}

export function markdownOf(lines: Line[]): string {
  const blocks: Line[][] = [];
  for (const line of lines) {
    if (blocks.at(-1)?.[0].block === line.block) blocks.at(-1)!.push(line);
    else if (line.text.trim() || line.markdown) blocks.push([line]);
  }
  return blocks.map(writeBlock).filter(Boolean).join('\n\n');
}
