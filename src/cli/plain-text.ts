/** A statement for a terminal, which draws neither Markdown nor maths. */
import type { Element } from 'hast';
import katex from 'katex';
import rehypeParse from 'rehype-parse';
import { unified } from 'unified';
import { contentOf, elementsIn, find } from '../../judge/own/import/paste/elements.ts';
import { MATHS } from '../../judge/own/maths.ts';

const grouped = (text: string): string => (/^(\d+|.)$/u.test(text) ? text : `(${text})`);

const SPACED = /^[=≠<>≤≥+−×⋅⊕∈→]$/;

/** Nothing where one line of text cannot say it, as for a matrix or an accent. */
function lineOf(node: Element): string | undefined {
  // KaTeX colours a command that it does not know.
  if (node.properties.mathcolor) return undefined;
  // A variant such as double-struck changes what a letter means.
  if (/struck|script|fraktur/.test(String(node.properties.mathvariant))) return undefined;
  if (/^m(?:[ion]|text)$/.test(node.tagName)) return contentOf(node).replace('\u2061', ' ');
  const children = elementsIn(node);
  const parts = children.map(lineOf);
  if (!parts.every((part) => part !== undefined)) return undefined;
  const [first, second, third] = parts.map(grouped);
  const base = children[0]?.tagName === 'mfrac' ? first : parts[0];
  switch (node.tagName) {
    case 'mspace':
      return ' ';
    case 'msub':
      return `${base}_${second}`;
    case 'msup':
      return parts[1] === '′' ? `${base}′` : `${base}^${second}`;
    case 'msubsup':
      return `${base}_${second}^${third}`;
    case 'msqrt':
      return `√${first}`;
    case 'mfrac':
      return node.properties.linethickness ? undefined : `(${first}/${second})`;
    case 'mrow':
    case 'mstyle':
      return parts
        .map((part, at) => {
          if (at > 0 && SPACED.test(part)) return ` ${part} `;
          const { tagName, properties } = children[at];
          // What follows a script must not read as part of it.
          const runsOn = /^msu/.test(tagName) && /^[\p{L}\d]/u.test(parts[at + 1] ?? '');
          return runsOn || properties.separator ? `${part} ` : part;
        })
        .join('')
        .replace(/ +/g, ' ');
  }
}

const parser = unified().use(rehypeParse, { fragment: true });

function formulaText(tex: string): string | undefined {
  const html = katex.renderToString(tex, { output: 'mathml', throwOnError: false, strict: false });
  const formula = find(parser.parse(html), ['semantics']);
  return formula && lineOf(elementsIn(formula)[0])?.trim();
}

const ESCAPE_OR_CODE = /\\([!-/:-@[-`{-~])|(`+)[^]*?\2/;
const MARKS = new RegExp(`${ESCAPE_OR_CODE.source}|${MATHS.source}`, 'g');

/** The marks that keep `#` or `$` plain are left out. Code stays, as does a formula that needs more than a line. */
export const plainText = (markdown: string): string =>
  markdown.replace(MARKS, (whole, sign, ticks, tripled, display, inline) =>
    ticks ? whole : (sign ?? formulaText(tripled ?? display ?? inline) ?? whole),
  );
