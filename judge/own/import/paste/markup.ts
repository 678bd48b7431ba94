/** Reads HTML or Markdown as lines. */
import type { Element, Root as Page } from 'hast';
import { Marked, type TokenizerAndRendererExtension } from 'marked';
import type { Nodes, PhrasingContent, Root } from 'mdast';
import rehypeParse from 'rehype-parse';
import rehypeRemark, { type Options } from 'rehype-remark';
import { unified } from 'unified';
import { Refusal } from '../../../base/fault.ts';
import { contentOf, find } from './elements.ts';
import { type Line, linesOfTree, type Tagged, textOf, withMaths } from './lines.ts';
import { FORMULA_TAG, tidy } from './page.ts';

type Handle = NonNullable<NonNullable<Options['handlers']>[string]>;

/** Deeper than this, parsing is slow and the walks would overflow the stack. */
const MOST_OPEN_TAGS = 1000;

const TOO_DEEP = 'It is nested too deeply to be a statement.';

const SELF_CLOSING = /^(?:p|li|t[dhr]|br|hr|img|input|link|meta|option|path|use|col|wbr|source)$/i;

function refuseTooDeep(html: string): void {
  let open = 0;
  for (const [, slash, name] of html.matchAll(/<(\/?)([a-z][\w-]*)/gi)) {
    if (!SELF_CLOSING.test(name)) open = Math.max(0, open + (slash ? -1 : 1));
    if (open > MOST_OPEN_TAGS) throw new Refusal(TOO_DEEP);
  }
}

const parser = unified().use(rehypeParse, { fragment: true });

const parse = (html: string): Page => parser.parse(html);

/** By this, the converter knows that a node of ours belongs within a paragraph. */
const INLINE = { hName: 'span' };

const tagged =
  (tag: Tagged['tag']): Handle =>
  (state, node) => ({
    type: 'tagged',
    data: INLINE,
    tag,
    children: state.all(node) as PhrasingContent[],
  });

const maths =
  (isDisplay: boolean): Handle =>
  (_, node) => ({ type: 'maths', data: INLINE, value: contentOf(node), isDisplay });

/** Markdown's marks must touch their words, so spaces at the ends go outside. */
const marking =
  (type: 'strong' | 'emphasis'): Handle =>
  (state, node) => {
    const children = state.all(node) as PhrasingContent[];
    const text = children.map(textOf).join('');
    if (!text.trim() || text.includes('\n')) return children;
    const [first, last] = [children[0], children.at(-1)!];
    const space = (isThere: boolean) => (isThere ? [{ type: 'text', value: ' ' } as const] : []);
    if (first.type === 'text') first.value = first.value.trimStart();
    if (last.type === 'text') last.value = last.value.trimEnd();
    return [...space(/^\s/.test(text)), { type, children }, ...space(/\s$/.test(text))];
  };

const code: Handle = (state, node, parent) =>
  find(node, ['sup', 'sub', FORMULA_TAG.inline])
    ? tagged('code')(state, node, parent)
    : contentOf(node).trim()
      ? { type: 'inlineCode', value: contentOf(node) }
      : { type: 'text', value: contentOf(node) };

const converter = unified().use(rehypeRemark, {
  document: true,
  handlers: {
    [FORMULA_TAG.inline]: maths(false),
    [FORMULA_TAG.display]: maths(true),
    sup: tagged('sup'),
    sub: tagged('sub'),
    b: marking('strong'),
    strong: marking('strong'),
    i: marking('emphasis'),
    em: marking('emphasis'),
    u: (state, node) => state.all(node),
    code,
    tt: code,
    // No picture is loaded from a network, so only its place is kept.
    img: (_, { properties }: Element) => ({
      type: 'image',
      url: '',
      alt: String(properties.alt ?? ''),
    }),
  },
});

/** Finds the maths that a page had not yet drawn. */
function findMaths(node: Nodes): void {
  if (!('children' in node) || node.type === 'tagged') return;
  node.children.forEach(findMaths);
  node.children = node.children.flatMap((child): Nodes[] =>
    child.type === 'text' ? withMaths(child.value) : [child],
  ) as never;
}

export function linesOfHtml(html: string): Line[] {
  refuseTooDeep(html);
  const tree = converter.runSync(tidy(parse(html), parse)) as Root;
  findMaths(tree);
  return linesOfTree(tree);
}

const asHtml = (text: string): string =>
  text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Markdown's own marks mean nothing in maths, nor in the quoted value of an example. */
const literal: TokenizerAndRendererExtension = {
  name: 'literal',
  level: 'inline',
  start: (source) => source.search(/[$=]/),
  tokenizer(source) {
    const [quoted] = /^= ?"[^"\n<&]*"/.exec(source) ?? [];
    if (quoted)
      return { type: 'literal', raw: quoted, text: quoted.replace(/\\([*_[\]#])/g, '$1') };
    const [raw] = /^(\${6}|\${1,3})[^$`]+\1/.exec(source) ?? [];
    return raw && withMaths(raw).length > 1 ? { type: 'literal', raw, text: raw } : undefined;
  },
  renderer: ({ text }) => asHtml(text),
};

const FRONT_MATTER = /^---\n[^]*?\n---\n/;

/** A line's end is kept, since examples are seldom fenced. */
export function linesOfMarkdown(markdown: string): Line[] {
  const reader = new Marked({ breaks: true, extensions: [literal] });
  try {
    return linesOfHtml(reader.parse(markdown.replace(FRONT_MATTER, ''), { async: false }));
  } catch (error) {
    // Quotes within quotes overflow the stack before there is any HTML to measure.
    throw error instanceof RangeError ? new Refusal(TOO_DEEP) : error;
  }
}
