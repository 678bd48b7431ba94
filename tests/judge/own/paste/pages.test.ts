import fc from 'fast-check';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { readPasted } from '../../../../judge/own/import/paste/pasted.ts';

const read = (text, format = 'text') => readPasted([{ format, text }], '');
const statementOf = (html) => read(`<h1>T</h1><p>${html}</p>`, 'html').problem.statement;

const EXAMPLES = [{ input: '2\n1 3', output: '4\n\n5' }];

describe('each judge’s page gives its title, time and samples', () => {
  const [input, output] = ['<pre>2\n1 3\n</pre>', '<pre>4\n\n5\n</pre>'];
  const part = (language, labels) =>
    `<span class="lang-${language}"><h3>${labels[0]}</h3><p>Add them.</p><h3>${labels[1]} 1 <span class="btn">Copy</span></h3>${input}<h3>${labels[2]} 1</h3>${output}<p>6</p></span>`;

  test.each([
    [
      'Codeforces',
      'html',
      `<div>Menu</div><div class="problem-statement"><div class="title">A. Sum</div><div><div>time limit per test</div>3 seconds</div><div><div>input</div>standard input</div><p>Add them.</p><div class="section-title">Input</div><p>It has two lines.</p><div class="section-title">Example</div><div class="title">Input<div class="input-output-copier">Copy</div></div><pre><div>2</div><div>1 3</div></pre><div class="title">Output</div><pre>4<br><br>5<br></pre></div>`,
    ],
    [
      'AtCoder',
      'html',
      `<span class="h2">A. Sum <a class="btn">Editorial</a></span><p>Time Limit: 3 sec / Memory Limit: 1024 MiB</p>${part('ja', ['問題文', '入力例', '出力例'])}${part('en', ['Problem Statement', 'Sample Input', 'Sample Output'])}`,
    ],
    [
      'CSES',
      'html',
      `<h1>A. Sum</h1><ul><li><b>Time limit:</b> 3.00 s</li></ul><p>Add them.</p><h1>Example</h1><p>Input:</p>${input}<p>Output:</p>${output}`,
    ],
    [
      'Kattis',
      'html',
      `<h1>A. Sum</h1><p>Add them.</p><table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr><tr><td>${input}</td><td>${output}</td></tr></table><div>CPU Time limit</div><div>3 seconds</div>`,
    ],
    [
      'Markdown',
      'markdown',
      '# A. Sum\nTime limit: 3 s\n\nAdd them.\n\n### Sample Input 1\n```\n2\n1 3\n```\n### Sample Output 1\n```\n4\n\n5\n```\n6',
    ],
    [
      'Codeforces',
      'text',
      'Home\nA. Sum\ntime limit per test\n3 seconds\nAdd them.\nInput\nTwo lines.\nOutput\nTheir sum.\nExamples\nInputCopy\n2\n1 3\nOutputCopy\n4\n\n5\nNote\nEasy.',
    ],
    [
      'AtCoder',
      'text',
      'A. Sum Editorial  / \nTime Limit: 3 sec\n問題文\n足す。\n入力例 1\n9\n出力例 1\n9\nProblem Statement\nAdd them.\nSample Input 1\nCopy\n2\n1 3\nSample Output 1\nCopy\n4\n\n5\nThe sum of them is four.',
    ],
    [
      'CSES',
      'text',
      'A. Sum\nTime limit: 3.00 s\nAdd them.\nExample\nInput:\n\n2\n1 3\n\nOutput:\n\n4\n\n5\nRange Queries\nAnother Task',
    ],
  ])('%s as %s', (_, format, page) => {
    for (const text of [page, `\uFEFF${page.replaceAll('\n', '\r\n')}`]) {
      const { problem } = read(text, format);
      expect(problem).toMatchObject({
        title: 'A. Sum',
        seconds: 3,
        signature: '',
        examples: EXAMPLES,
      });
      expect(problem.statement).toMatch(/^Add them\./);
    }
  });
});

test('Kattis as plain text is parted where its format says, and otherwise gives no wrong answer', () => {
  const page = (format) =>
    `Sum\nAdd.\nInput\nSome lines of numbers are given.\nOutput\n${format}\nSample Input 1\tSample Output 1\n2\n1 3\n4\n`;
  const [sure, unsure] = ['Output a single integer.', 'Output the sums.'].map((format) =>
    read(page(format)),
  );
  expect(sure.problem).toMatchObject({
    examples: [{ input: '2\n1 3', output: '4' }],
    obstacle: undefined,
  });
  expect(unsure.problem.obstacle.kind).toBe('checker');
  expect(unsure.doubts.examples).toContain('example 1');
});

test('formulas that a plain copy doubles are read once, and stay out of an output', () => {
  const { problem } = read(
    'Sum\nTake \nN\nN and \nx\ni\nx \ni\n\u200b\n  below \n10\n5\n10 \n5\n .\nSample Input 1\n7\n7\nSample Output 1\n7\n3\n+\n4\n3+4 is the sum here.',
  );
  expect(problem.examples).toEqual([{ input: '7\n7', output: '7' }]);
  expect(problem.statement).toMatch(/^Take N and x\\?_i below 10\^5\./);
});

test.each([
  [
    '10<sup>9</sup> and <code>a<sub>i</sub></code>',
    '10<sup>9</sup> and <code>a<sub>i</sub></code>',
  ],
  ['$$$a_i \\le 10^9$$$', '$a_i \\le 10^9$'],
  ['<span class="tex-span"><i>a</i><sub class="lower-index">1</sub></span>', '*a*<sub>1</sub>'],
  ['<var>a_i</var>', '$a_i$'],
  ['<span class="math math-inline">a_i</span>', '$a_i$'],
  ['<span class="tex2jax_process">$a_i$</span>', '$a_i$'],
  [
    '<span class="MathJax_Preview">x</span><span class="MathJax">x</span><script type="math/tex">a_i</script>',
    '$a_i$',
  ],
  [
    '<span class="MathJax" data-mathml="<math><msub><mi>a</mi><mi>i</mi></msub></math>">ai</span>',
    '$a_i$',
  ],
  [
    '<span class="katex"><math><semantics><mi>x</mi><annotation>a_i</annotation></semantics></math><span class="katex-html">ai</span></span>',
    '$a_i$',
  ],
  [
    '<mjx-container><mjx-math><mjx-msubsup><mjx-mi><mjx-c class="mjx-c1D44E"></mjx-c></mjx-mi><mjx-script><mjx-mn><mjx-c class="mjx-c32"></mjx-c></mjx-mn><mjx-mi><mjx-c class="mjx-c1D456"></mjx-c></mjx-mi></mjx-script></mjx-msubsup></mjx-math></mjx-container>',
    '$a_i^2$',
  ],
  ['It costs $5 or $6.', 'It costs \\$5 or \\$6.'],
])('scripts and maths are kept: %s', (html, markdown) => {
  expect(statementOf(html)).toBe(markdown);
});

test('a table stays a table, with the bars of its maths', () => {
  expect(statementOf('<table><tr><th>A</th></tr><tr><td><var>|a|</var></td></tr></table>')).toBe(
    '| A |\n| - |\n| $\\vert a\\vert $ |',
  );
});

test('plain text is shown as it was typed, whatever symbols it has', () => {
  const words = [
    '#',
    '-',
    '+',
    '>',
    '*',
    '_',
    '$',
    '$5',
    '-10³',
    '1.',
    '<b>',
    '`',
    '[a](b)',
    '\\',
    '|',
    '~~',
    '&lt;',
    'wall',
    '===',
  ];
  const shown = (markdown) =>
    marked
      .parse(markdown)
      .replace(/^<p>|<\/p>\n$/g, '')
      .replace(/&(lt|gt|amp);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&' })[name]);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 6 }), (line) => {
      const text = `${line.join(' ')} here.`;
      expect(shown(read(`Coins\n${text}`).problem.statement)).toBe(text);
    }),
    { seed: 19, numRuns: 150 },
  );
});

test.each([
  ['<div>'.repeat(50_000), 'html', 'nested too deeply'],
  ['word '.repeat(50_000), 'text', 'far longer'],
  [`Input: a = ${'\\"'.repeat(50_000)}`, 'text', 'far longer'],
  ['>'.repeat(20_000), 'markdown', 'nested too deeply'],
  [' \n', 'text', 'no text'],
])('what is no statement is refused: %#', (text, format, why) => {
  expect(() => read(text, format)).toThrow(why);
});

test.each([
  ['If there are several answers, print any of them.', { obstacle: { kind: 'checker' } }],
  ['Any pair that sums to n will be accepted.', { obstacle: { kind: 'checker' } }],
  ['In case of ties, output whichever you like.', { obstacle: { kind: 'checker' } }],
  [
    'Any valid answer that takes within 10 * n flips will be judged as correct.',
    { obstacle: { kind: 'checker' } },
  ],
  [
    'Any answer that is within 10^-4 of ours will be accepted.',
    { tolerance: 1e-4, obstacle: undefined },
  ],
  ['If there are several answers, print the smallest.', { obstacle: undefined }],
  [
    'Any answer with an error of at most $10^{-4}$ is accepted.',
    { tolerance: 1e-4, obstacle: undefined },
  ],
  ['This is an interactive problem.', { obstacle: { kind: 'all' } }],
])('on standard input: %s', (sentence, fields) => {
  expect(read(`Sum\n${sentence}\nExample\nInput\n1\nOutput\n2`).problem).toMatchObject(fields);
});

test.each(['\n', '\n\n'])('a USACO problem is not named after its contest', (gap) => {
  const { problem } = read(`USACO 2020 January Contest, Silver${gap}Problem 1. Cows\nCount them.`);
  expect([problem.title, problem.statement]).toEqual(['Problem 1. Cows', 'Count them.']);
});
