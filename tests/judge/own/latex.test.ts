import fc from 'fast-check';
import katex from 'katex';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { latexToMarkdown, readLatex } from '../../../judge/own/import/latex.ts';

const tex = String.raw;

/** The page's markup, with maths left between its dollars. */
const page = (latex) =>
  marked
    .parse(latexToMarkdown(latex), { async: false })
    .replace(/(?<=>)\n|\n(?=<)|^<p>|<\/p>\n$/g, '')
    .replace(/&quot;/g, '"')
    .replace(/&#39;/g, "'");

test.each([
  [
    tex`Bj\"orn, caf\'e, \c{c}a, Erd\H{o}s, \v Sa, na\"\i{}ve, \aa r, Stra\ss e`,
    'Björn, café, ça, Erdős, Ša, naïve, år, Straße',
  ],
  ["``a'' `b' <<c>> 1--2 x---y -{}- \\ldots{} and", '“a” ‘b’ «c» 1–2 x—y -- … and'],
  [
    tex`\texttt{--x} {\tt a--b 'c'} \verb|%\x|`,
    "<code>--x</code> <code>a--b 'c'</code> <code>%\\x</code>",
  ],
  [tex`\texttt{\textbackslash n\~{}\^{}\_\#\{}`, '<code>\\n~^_#{</code>'],
  [tex`\lstinline|a{b| \lstinline{c}`, '<code>a{b</code> <code>c</code>'],
  [tex`1. *a* [b](c) \# <i> \& \$5 50\% % gone`, '1. *a* [b](c) # &lt;i&gt; &amp; $5 50%'],
  [
    tex`\emph{one \textbf{big}} {\bf b \it c} \sout{d}`,
    '<em>one <b>big</b></em> <b>b <em>c</em></b> <del>d</del>',
  ],
  ['{\\bf a\n\nb}', '<b>a</b></p><p><b>b</b>'],
  [tex`\begin{Input}a\end{Input}\section*{Out}`, '<h2>Input</h2><p>a</p><h2>Out</h2>'],
  [
    tex`\url{https://a.example/~b%20c_d} e`,
    '<a href="https://a.example/~b%20c_d">https://a.example/~b%20c_d</a> e',
  ],
  [tex`a\footnote{b} c`, 'a<sup>1</sup> c</p><p><sup>1</sup> b'],
  [
    tex`\newcommand{\n}{10^5}\newcommand\p[2][x]{(#1,#2)}\def\q#1{#1#1}$n\le\n$ \p{a} \p[b]c \q z`,
    '$n\\le10^5$ (x,a) (b,c) zz',
  ],
  [tex`\ifplastex a\else b\fi\iffalse c\fi`, 'a'],
  [tex`\vspace*{1cm}\noindent\textcolor{red}{a}\\[2pt]\unknown{b} \maxn`, 'a<br>b \\maxn'],
  ['\\begin{verbatim}\n # $a$\n```\n\\end{verbatim}', '<pre><code> # $a$\n```</code></pre>'],
  ['\\begin{lstlisting}[language=C]\n{ % x\n\\end{lstlisting}', '<pre><code>{ % x</code></pre>'],
  [
    tex`\begin{enumerate}\item a \begin{itemize}\item b\end{itemize}\item[c] d\end{enumerate}`,
    '<ol><li>a<ul><li>b</li></ul></li><li><b>c</b> d</li></ol>',
  ],
  [
    tex`\begin{tabular}{|l|p{2cm}|}\hline a & b|c \\ \hline $|x|$ & \texttt{|} \\ \hline\end{tabular}`,
    '<table><thead><tr><th>a</th><th>b|c</th></tr></thead><tbody><tr><td>$|x|$</td><td><code>|</code></td></tr></tbody></table>',
  ],
  [
    tex`\begin{tabular}{ll}\multicolumn{2}{|c|}{a} \\ \cline{1-2} b & \bf c\end{tabular}`,
    '<table><tr><td colspan="2">a</td></tr><tr><td>b</td><td><p><b>c</b></p></td></tr></table>',
  ],
  [
    tex`See \ref{f}.\begin{figure}[h!]\includegraphics[width=2cm]{a_b.png}\caption{C}\label{f}\end{figure}`,
    'See 1.</p><p><img src="a_b.png" alt=""></p><p><em>Figure 1: C</em>',
  ],
  [tex`\illustration{0.3}{a.jpg}{B}`, '<img src="a.jpg" alt=""></p><p><em>B</em>'],
])('%s', (latex, markup) => {
  expect(page(latex)).toBe(markup);
});

test.each([
  tex`\[ a % remark
    \mbox{ if $b$} \]`,
  tex`\begin{eqnarray*} a &=& b \label{x} \\ c \end{eqnarray*}`,
  tex`\begin{align} a &= \|b\| \end{align}`,
  tex`\begin{equation} \begin{array}{c|c} a & b \end{array} \end{equation}`,
  tex`\DeclareMathOperator{\lcm}{lcm}\newcommand{\v}{n}$$\lcm(a) \le\v\ $$`,
])('maths comes out on one line that KaTeX reads: %s', (latex) => {
  const [, maths] = /^\$\$([^$\n]+)\$\$$/.exec(latexToMarkdown(latex));
  expect(katex.renderToString(maths, { displayMode: true })).toContain('<math');
});

test('constants, other files and the title are filled in, and a missing picture is named', () => {
  const files = {
    constant: (name) => ({ k: '18' })[name],
    input: () => tex`\emph{more}`,
    pictureOf: () => undefined,
  };
  expect(
    readLatex(
      tex`\problemname{Caf\'e $n$}$10^\constant{k}$ \input{a}\includegraphics{b.pdf}`,
      files,
    ),
  ).toEqual({
    title: 'Café n',
    markdown: '$10^{18}$ <em>more</em>\n\n<em>\\[The picture b.pdf cannot be shown here.]</em>',
  });
});

test.each([
  ['{'.repeat(5000), 'brackets open'],
  [tex`\begin{a}$\(`.repeat(2000), 'brackets open'],
  [tex`\begin{verbatim}`.repeat(2000), 'never ends'],
  [tex`\a[`.repeat(80_000), 'too long'],
  [tex`\def\a{\a\a}\a`, 'never end'],
  [tex`\def\a#1{\a{{#1}{#1}}}\a x`, 'never end'],
  [tex`\def\a{{\a}}\a`, 'never end'],
])('what would not end soon is shown as it was typed: %#', (latex, why) => {
  const markdown = latexToMarkdown(latex);
  expect(markdown.split('\n')[0]).toContain(why);
  expect(markdown).toContain(latex);
});

test('any text comes through as itself, once LaTeX’s own marks are escaped', () => {
  const unit = fc.constantFrom(...'#$%&_{}*[]()<>|!+=.:1a ');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), (given) => {
      const text = given.replace(/ +/g, ' ').trim();
      const shown = page(text.replace(/[#$%&_{}]/g, '\\$&').replace(/[<>]/g, '{$&}'));
      expect(shown.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&')).toBe(
        text,
      );
    }),
    { seed: 19, numRuns: 300 },
  );
});
