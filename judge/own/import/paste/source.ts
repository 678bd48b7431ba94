/** What was pasted, in whichever form, as lines. */
import { Refusal } from '../../../base/fault.ts';
import { MB } from '../../../base/limits.ts';
import { cleanText } from '../../../base/text.ts';
import { undoubled } from './doubled.ts';
import { type Line, plainLine } from './lines.ts';
import { linesOfHtml, linesOfMarkdown } from './markup.ts';

/** `text` may turn out to be the source of either of the others. */
export interface Source {
  format: 'html' | 'markdown' | 'text';
  text: string;
}

/** A copy has styles on every element, so its HTML is far longer than its words. */
export const LONGEST = { html: 8 * MB, words: 200_000, lines: 10_000, line: 10_000 };

const TOO_LONG = 'That is far longer than a statement. Import large cases as files.';

/** A lone `#` or `-` is no sign of Markdown: statements use them as symbols. */
const MARKDOWN =
  /^```|^#{1,6} +\**(?:examples?|input|output|sample|constraints|description)\b[\w *:]*$|\*\*(?:example|input|constraints)|^ *<(?:p|pre|div|ul|h[1-3]|html|meta|!doctype)[ >]/im;

function formatOf({ format, text }: Source): Source['format'] {
  if (format !== 'text' || !MARKDOWN.test(text)) return format;
  return /^\s*<(?:!doctype|html|meta|div|p)\b/i.test(text) && !/^```/m.test(text)
    ? 'html'
    : 'markdown';
}

const READERS = {
  html: linesOfHtml,
  markdown: linesOfMarkdown,
  text: (text: string) => undoubled(text.split('\n')).map(plainLine),
};

/** Pages are full of these, and nobody means them. */
const visible = (text: string): string =>
  text.replace(/[\u200b\u2060\ufeff]/g, '').replace(/[\u00a0\u2000-\u200a\u202f]/g, ' ');

export function linesOf(sources: Source[]): Line[] {
  const lines = sources.flatMap((source) => {
    const format = formatOf(source);
    const isPage = format === 'html' || (format === 'markdown' && source.text.includes('</div>'));
    if (source.text.length > (isPage ? LONGEST.html : LONGEST.words)) throw new Refusal(TOO_LONG);
    return READERS[format](
      visible(cleanText(source.text).replaceAll('&nbsp;', format === 'text' ? '&nbsp;' : ' ')),
    );
  });
  if (lines.length > LONGEST.lines || lines.some(({ text }) => text.length > LONGEST.line))
    throw new Refusal(TOO_LONG);
  return lines.map((line) => ({ ...line, text: visible(line.text) }));
}
