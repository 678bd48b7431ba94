/** A statement from elsewhere, with its maths and its own pictures. Nothing in it is loaded from a network. */
import katex from 'katex';
import { Marked, type TokenizerAndRendererExtension } from 'marked';
import { MATHS } from '../../../judge/own/maths.ts';
import { sanitised } from '../ui/render-markdown.ts';

const LEADING_MATHS = new RegExp(`^(?:${MATHS.source})`);

/** At their usual widths KaTeX writes these as characters, which some fonts give no width: `3\,1` reads 31. */
const SPACES = { '\\,': '\\mkern3.1mu', '\\:': '\\mkern4.1mu', '\\;': '\\mkern5.1mu' };

/** Maths and pictures go in after sanitising, in place of a marker, so no such markup need be allowed. */
export function renderStatement(
  text: string,
  images: Record<string, string>,
  isInline = false,
): string {
  const parts: (() => Node)[] = [];
  const marker = (make: () => Node) => `<kbd title="part ${parts.push(make) - 1}"></kbd>`;

  const maths: TokenizerAndRendererExtension = {
    name: 'maths',
    level: 'inline',
    start: (source) => source.indexOf('$'),
    tokenizer(source) {
      const [raw, tripled, display, inline] = LEADING_MATHS.exec(source) ?? [];
      return raw
        ? { type: 'maths', raw, tex: tripled ?? display ?? inline, displayMode: !!display }
        : undefined;
    },
    renderer: ({ tex, displayMode }) =>
      marker(() => {
        const holder = document.createElement('span');
        katex.render(tex, holder, {
          displayMode,
          output: 'mathml',
          throwOnError: false,
          strict: false,
          maxSize: 20,
          macros: { ...SPACES },
        });
        return holder;
      }),
  };
  const image = ({ href, text: alt }: { href: string; text: string }) =>
    marker(() => {
      const name = href.replace(/^\.\//, '');
      if (!Object.hasOwn(images, name))
        return new Text(`[${alt || 'A picture'} is not part of this problem.]`);
      return Object.assign(new Image(), { src: images[name], alt });
    });

  const template = document.createElement('template');
  const marked = new Marked({ extensions: [maths], renderer: { image } });
  template.innerHTML = sanitised(
    (isInline ? marked.parseInline : marked.parse)(text, { async: false }),
  );
  for (const element of template.content.querySelectorAll('kbd[title^="part "]')) {
    element.replaceWith(
      parts[Number(element.getAttribute('title')!.slice('part '.length))]?.() ?? '',
    );
  }
  for (const link of template.content.querySelectorAll('a'))
    Object.assign(link, { target: '_blank', rel: 'noreferrer' });
  for (const title of template.content.querySelectorAll('h1')) {
    title.replaceWith(
      Object.assign(document.createElement('h2'), { textContent: title.textContent }),
    );
  }
  return template.innerHTML;
}
