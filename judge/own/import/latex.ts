/** A statement in LaTeX, as Markdown. Maths stays TeX, between dollars. */
import type { BlockContent } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { Refusal } from '../../base/fault.ts';
import { isMacro } from './latex/arguments.ts';
import { expand, type Sources } from './latex/macros.ts';
import { readText } from './latex/text.ts';

export interface LatexFiles extends Sources {
  /** The name under which a picture can be shown, if it can. */
  pictureOf?(path: string): string | undefined;
}

const writer = unified()
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, { bullet: '-', unsafe: [{ character: '$', inConstruct: 'phrasing' }] });

const written = (children: BlockContent[]): string =>
  writer.stringify({ type: 'root', children }).trim();

/** One that cannot be read is shown as it was typed. `title` is that of `\problemname`, as plain text. */
export function readLatex(
  latex: string,
  { pictureOf = (path) => path, ...sources }: LatexFiles = {},
): { markdown: string; title?: string } {
  try {
    const nodes = expand(latex, sources);
    const name = nodes.find((_, at) => isMacro(nodes[at - 1], 'problemname'));
    const title = readText(name ? [name] : [], () => undefined)
      .flatMap((block) => (block.type === 'paragraph' ? block.children : []))
      .map((node) => ('value' in node ? node.value.replace(/^<\/?\w+>$|^\$|\$$/g, '') : ''))
      .join('');
    return { markdown: written(readText(nodes, pictureOf)), title: title || undefined };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const why = `The statement’s LaTeX is shown as it was typed, because ${error.message}.`;
    return { markdown: `${why}\n\n${written([{ type: 'code', value: latex }])}` };
  }
}

export const latexToMarkdown = (latex: string): string => readLatex(latex).markdown;
