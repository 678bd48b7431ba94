import DOMPurify from 'dompurify';
import { marked, type Token } from 'marked';

/** Text and its structure alone: nothing here runs, submits, restyles the page or loads a file. */
const ALLOWED = {
  ALLOWED_TAGS: [
    ...'p br hr h1 h2 h3 h4 h5 h6 blockquote pre ul ol li dl dt dd'.split(' '),
    ...'table thead tbody tr th td a b strong i em del code kbd sub sup'.split(' '),
  ],
  ALLOWED_ATTR: ['href', 'title', 'start', 'align', 'colspan', 'rowspan'],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
};

/** Keeps a place such as (2, 3) on one line. */
function walkTokens(token: Token): void {
  if (token.type === 'text') token.text = token.text.replace(/(?<=\(\d+,)\s(?=\d+\))/g, '\u00A0');
}

// Code scrolls sideways, so keys must reach it.
DOMPurify.addHook('afterSanitizeAttributes', (element) => {
  if (element.tagName === 'PRE') element.setAttribute('tabindex', '0');
});

/** Markup that is safe to put on the page, whoever wrote it. */
export const sanitised = (html: string): string => DOMPurify.sanitize(html, ALLOWED);

export function renderMarkdown(text: string, inline: boolean): string {
  const parse = inline ? marked.parseInline : marked.parse;
  return sanitised(parse(text, { async: false, walkTokens }));
}
