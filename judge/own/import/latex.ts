/** The little of LaTeX that statements use, as Markdown. Maths is left as it is. */

const WRAPPED: Record<string, (text: string) => string> = {
  section: (text) => `\n\n## ${text}\n\n`,
  subsection: (text) => `\n\n### ${text}\n\n`,
  subsubsection: (text) => `\n\n#### ${text}\n\n`,
  paragraph: (text) => `\n\n**${text}** `,
  textbf: (text) => `<b>${text}</b>`,
  emph: (text) => `<em>${text}</em>`,
  textit: (text) => `<em>${text}</em>`,
  texttt: (text) => `<code>${text}</code>`,
  footnote: (text) => ` (${text})`,
  caption: (text) => `\n\n<em>${text}</em>\n\n`,
  includegraphics: (path) => `\n\n![](<${path}>)\n\n`,
};

const DROPPED = /^(problemname|label|ref|vspace|hspace|begin|end)$/;

const SYMBOLS: Record<string, string> = {
  ldots: '…',
  dots: '…',
  item: '\n- ',
  par: '\n\n',
  newline: '<br>',
  LaTeX: 'LaTeX',
};

/** What must come through untouched: maths, and text that is to be shown as typed. */
const VERBATIM =
  /\\begin\{(verbatim|lstlisting)\}\n?([^]*?)\\end\{\1\}|\\verb(.)(.*?)\3|\\[\\$%]|%.*\n?[ \t]*|\$\$[^]+?\$\$|\$(?:\\[^]|[^$\\])+\$|\\\[[^]+?\\\]|\\\([^]+?\\\)|\\begin\{(equation|align|gather)\*?\}[^]*?\\end\{\5\*?\}/g;

const MOST_NESTING = 12;

export function latexToMarkdown(latex: string): string {
  const kept: string[] = [];
  const keep = (text: string) => `\uE000${kept.push(text) - 1}\uE001`;
  let text = latex.replace(
    VERBATIM,
    (piece, _block, block?: string, _mark?: string, inline?: string, equation?: string) => {
      if (block !== undefined) return keep(`\n\n\`\`\`\n${block.trimEnd()}\n\`\`\`\n\n`);
      if (inline !== undefined) return keep(`\`${inline}\``);
      if (piece.startsWith('%')) return '';
      if (piece.length === 2) return keep({ '\\\\': '<br>', '\\$': '\\$', '\\%': '%' }[piece]!);
      const maths = piece
        .replace(/\s+/g, ' ')
        .replace(/^\\\[|\\\]$/g, '$$$$')
        .replace(/^\\\(|\\\)$/g, '$$');
      return keep(equation ? `$$${maths}$$` : maths);
    },
  );

  text = text
    .replace(/\\([{}_&#])/g, (_, character) => keep(`&#${character.charCodeAt(0)};`))
    .replace(/[<*_]/g, (character, at, all) =>
      character === '*' && /section$/.test(all.slice(at - 7, at))
        ? ''
        : keep(`&#${character.charCodeAt(0)};`),
    )
    .replace(/^[ \t]+/gm, '')
    .replace(/\\illustration\{[^{}]*\}\{([^{}]*)\}/g, '\\includegraphics{$1}\\caption')
    .replace(/\\href\{[^{}]*\}/g, '')
    .replace(/\\begin\{enumerate\}[^]*?\\end\{enumerate\}/g, (list) =>
      list.replaceAll('\\item', '\n1. '),
    )
    .replace(
      /\\begin\{tabular\}\{(?:[^{}]|\{[^{}]*\})*\}([^]*?)\\end\{tabular\}/g,
      (_, body: string) => {
        const rows = body
          .replaceAll('\\hline', '')
          .split(/\uE000(\d+)\uE001/)
          .map((piece, at) =>
            at % 2 === 0 ? piece : kept[+piece] === '<br>' ? '\0' : `\uE000${piece}\uE001`,
          );
        const cells = rows
          .join('')
          .split('\0')
          .filter((row) => row.trim())
          .map((row) => row.replaceAll('\n', ' ').split('&'));
        return `\n\n${cells
          .toSpliced(1, 0, cells[0]?.map(() => '---') ?? [])
          .map((row) => `| ${row.join(' | ')} |`)
          .join('\n')}\n\n`;
      },
    );
  for (let depth = 0; depth < MOST_NESTING; depth++) {
    text = text.replace(
      /(?:\\([a-z]+)(?:\[[^\]]*\])?)?\{([^{}]*)\}(?:(?<=\{(?:figure|table)\})\[.*?\])?/gi,
      (_, name = '', inner) =>
        DROPPED.test(name)
          ? /^(begin|end)$/.test(name)
            ? '\n\n'
            : ''
          : Object.hasOwn(WRAPPED, name)
            ? WRAPPED[name](inner)
            : inner || (SYMBOLS[name] ?? ''),
    );
  }
  return text
    .replace(/\\([a-z]+) ?/gi, (_, name) => (Object.hasOwn(SYMBOLS, name) ? SYMBOLS[name] : ''))
    .replace(/``|''|---?|~|`|\\[ ,]/g, (mark, at, all) =>
      mark === '---' && all[at - 2] === '|'
        ? mark
        : ({ '``': '“', "''": '”', '---': '—', '--': '–', '`': '‘' }[mark] ?? '\u00a0'),
    )
    .replace(/\n{3,}/g, '\n\n')
    .replace(/\uE000(\d+)\uE001/g, (_, index) => kept[index] ?? '')
    .replace(/!\[\]\(<(.*?)>\)/g, (image) => image.replaceAll('&#95;', '_'))
    .trim();
}
