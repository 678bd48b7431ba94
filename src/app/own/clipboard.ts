import { cleanText } from '../../../judge/base/text.ts';
import type { Source } from '../../../judge/own/import/paste/source.ts';

/** What was copied from a page, in both its forms. */
export interface Copy {
  text: string;
  html: string;
}

/** An editor or a terminal gives HTML too, but only to colour its text. */
const STRUCTURE = /<(?:p|h[1-6]|li|table|sup|sub|var|math|mjx-container)\b/i;

export function copyOf(clipboard: DataTransfer | null): Copy | undefined {
  const [text, html] = ['text/plain', 'text/html'].map((type) => clipboard?.getData(type) ?? '');
  return text.trim() && STRUCTURE.test(html) ? { text: cleanText(text).trim(), html } : undefined;
}

/** The HTML stands for its text as long as that is whole. What is typed around it is plain. */
export function sourcesOf(typed: string, copy: Copy | undefined): Source[] {
  const at = copy ? typed.indexOf(copy.text) : -1;
  if (!copy || at < 0) return [{ format: 'text', text: typed }];
  return [
    { format: 'text', text: typed.slice(0, at) },
    { format: 'html', text: copy.html },
    { format: 'text', text: typed.slice(at + copy.text.length) },
  ];
}
