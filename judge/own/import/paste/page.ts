/** Takes from a judge's page all but its statement, and puts its markup in common terms. */
import type { Element, ElementContent, Nodes, Root } from 'hast';
import { classesOf, contentOf, element, elementsIn, find, holding, isAny } from './elements.ts';
import { texOfFormula } from './formula.ts';

const FURNITURE = [
  ...'head title script style noscript template nav footer button input select textarea'.split(' '),
  ...['svg', 'iframe', 'video', 'audio', '.btn', '.nav', '.sidebar', '#sidebar', '#footer'],
  ...['.input-output-copier', '.input-copier', '.div-btn-copy', '#task-lang-btn'],
];

const FORMULAS = [
  ...['math', 'mjx-container', '.katex', '.math'],
  ...['.MathJax', '.MathJax_CHTML', '.MathJax_SVG', '.MathJax_Preview'],
];

const DISPLAYS = ['.katex-display', '.math-display', '.MathJax_Display', '.MJXc-display'];

/** Codeforces marks these by class alone. */
const TAGS: Record<string, string> = {
  'section-title': 'h2',
  title: 'h3',
  h2: 'h1',
  'tex-font-style-tt': 'code',
  'tex-font-style-bf': 'b',
  'tex-font-style-it': 'i',
  'upper-index': 'sup',
  'lower-index': 'sub',
};

export const FORMULA_TAG = { inline: 'tex-inline', display: 'tex-display' };

const isTexScript = ({ tagName, properties }: Element): boolean =>
  tagName === 'script' && String(properties.type).startsWith('math/tex');

const isHidden = ({ properties }: Element): boolean =>
  !!properties.hidden || /(?:^|;)\s*display: ?none/.test(String(properties.style));

/** The text of a `pre`. Codeforces gives each line of a sample an element. */
function verbatim(node: Nodes): string {
  if (node.type !== 'element') return contentOf(node);
  if (node.tagName === 'br') return '\n';
  const hasRows = elementsIn(node).some(({ tagName }) => tagName === 'div');
  const text = node.children
    .filter((child) => !hasRows || child.type !== 'text' || child.value.trim())
    .map(verbatim)
    .join('');
  if (node.tagName === 'sup') return `^${text}`;
  return /^(div|p|li)$/.test(node.tagName) && !text.endsWith('\n') ? `${text}\n` : text;
}

/** AtCoder gives the form of the input as formulas in a `pre`, which code could not show. */
function asRows(pre: Element): Element {
  const children = pre.children.flatMap((child): ElementContent[] =>
    child.type === 'text'
      ? child.value
          .split(/(\n)/)
          .map((value) => (value === '\n' ? element('br', []) : { type: 'text', value }))
      : [child],
  );
  return element('p', children);
}

const rowsOf = (table: Element): Element[][] =>
  elementsIn(table).flatMap((child) =>
    child.tagName === 'tr' ? [elementsIn(child)] : rowsOf(child),
  );

/** Kattis sets a sample's input and output side by side. */
function asSamples(table: Element): Element[] | undefined {
  const isHead = (cells: Element[]) =>
    /^(sample )?input[ \d]*,(sample )?output[ \d]*$/i.test(
      cells.map((cell) => contentOf(cell).trim()).join(),
    );
  const rows = rowsOf(table);
  if (!isHead(rows[0] ?? [])) return undefined;
  return rows
    .filter((cells) => !isHead(cells))
    .flatMap((cells) =>
      cells
        .slice(0, 2)
        .flatMap((cell, at) => [
          holding('h3', at === 0 ? 'Sample Input' : 'Sample Output'),
          holding('pre', verbatim(find(cell, ['pre']) ?? cell)),
        ]),
    );
}

export function tidy(page: Root, parse: (html: string) => Nodes): Root {
  const hasEnglish = !!find(page, ['.lang-en']);

  function visit(node: Element, next: Element | undefined, isDisplay: boolean): ElementContent[] {
    const formula = (tex: string, isOwnLine: boolean) =>
      tex.trim() ? [holding(FORMULA_TAG[isOwnLine ? 'display' : 'inline'], tex)] : [];
    if (isTexScript(node))
      return formula(contentOf(node), String(node.properties.type).includes('display'));
    if (isAny(node, FURNITURE) || (hasEnglish && isAny(node, ['.lang-ja']))) return [];
    if (isHidden(node) && !isAny(node, ['.lang-en'])) return [];
    // MathJax 2 leaves a preview, then the drawing, and then the source. The last of them is read.
    const isDrawing = (one: Element) => isAny(one, [...FORMULAS, ...DISPLAYS]);
    const isPreview = isAny(node, ['.MathJax_Preview']);
    if (
      isDrawing(node) &&
      next &&
      (isTexScript(next) || (isPreview && isDrawing(next) && !isAny(next, ['.MathJax_Preview'])))
    )
      return [];
    const isOwnLine =
      isDisplay || isAny(node, DISPLAYS) || /^(true|block)$/.test(String(node.properties.display));
    if (isAny(node, FORMULAS) || (node.tagName === 'var' && elementsIn(node).length === 0))
      return formula(texOfFormula(node, parse).replace(/^\s*\\[([]|\\[)\]]\s*$/g, ''), isOwnLine);

    const tagName = classesOf(node).reduce(
      (tag, name) => (Object.hasOwn(TAGS, name) ? TAGS[name] : tag),
      /^(var|a)$/.test(node.tagName) ? 'span' : node.tagName,
    );
    const tidied = { ...node, tagName, children: childrenOf(node, isOwnLine) };
    if (tagName === 'table') return asSamples(tidied) ?? [tidied];
    if (tagName !== 'pre') return [tidied];
    return [find(tidied, [FORMULA_TAG.inline]) ? asRows(tidied) : holding('pre', verbatim(tidied))];
  }

  function childrenOf(parent: Root | Element, isDisplay: boolean): ElementContent[] {
    const elements = elementsIn(parent);
    let seen = 0;
    return parent.children.flatMap((child) => {
      if (child.type === 'element') return visit(child, elements[++seen], isDisplay);
      return child.type === 'text' ? [child] : [];
    });
  }

  const tidied: Root = { type: 'root', children: childrenOf(page, false) };
  const statement = find(tidied, ['.problem-statement']);
  return statement ? { type: 'root', children: [statement] } : tidied;
}
