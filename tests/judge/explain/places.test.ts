import { readFileSync } from 'node:fs';
import { diffArrays } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tellRepair } from '../../../judge/explain/bugs/tell-edits.ts';
import { spliced } from '../../../judge/languages/edit.ts';
import { prepared, runtimeFor } from '../../../judge/languages/runtimes.ts';
import { readSlips } from '../../support/slips.ts';

const slips = ['tuning', 'held-out'].flatMap((name) =>
  readSlips(readFileSync(`tests/slips/${name}.txt`, 'utf8')),
);

const ON_STANDARD_INPUT = [
  {
    language: 'js',
    source: `// Sums the even numbers.
const [n, ...all] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
let sum = 0

for (const x of all)
{
if (x % 2 === 0) {
// sum += x
sum += x
} // if
}
all.forEach((x) => {
  if (x < 0) sum--; else { sum++; }
});
console.log(
  sum,
);`,
  },
  {
    language: 'py',
    source: `\`\`\`python
    n = int(input())
    best = 0
    # best = 0
    for x in map(int, input().split()):
        if x > best: best = x

        n -= 1; best += 0
    print(
        best,
    )
\`\`\``,
  },
];

/** A little of every kind of edit is enough, and quick to make. */
const WORK = 1.2e5;

const someOf = (items, count, seed) =>
  fc.sample(fc.nat(items.length - 1), { numRuns: count, seed }).map((at) => items[at]);

/** By the user's line numbers: the lines that go, and the lines that new ones stand before. */
function diffOf(source, fixed) {
  const diff = { removed: [], gaps: [], added: [] };
  let line = 1;
  for (const { added, removed, value } of diffArrays(
    ...[source, fixed].map((text) => text.trimEnd().split('\n')),
  )) {
    if (added) diff.added.push(...value.map((text) => text.trim()));
    if (added || removed) diff.gaps.push(line, added ? line : line + value.length);
    if (removed) diff.removed.push(...value.map((_, at) => line + at));
    if (!added) line += value.length;
  }
  return diff;
}

/** What is false in a repair's lines and words, going by a diff of this test's own. */
function untruths(source, { text, lines, fixed }) {
  const { removed, gaps, added } = diffOf(source, fixed);
  const own = ['', ...source.split('\n').map((line) => line.trim())];
  const holdsCode = (line) =>
    /[^\s()[\]{},;:]/.test(own[line]?.replace(/(^|\s)(\/\/|#) .*/, '') ?? '');
  const nextCode = (line, step) =>
    own[line + step] === undefined || holdsCode(line + step)
      ? line + step
      : nextCode(line + step, step);
  const holds = {
    on: (line) => removed.includes(line),
    after: (line) => gaps.includes(line + 1),
    before: (line) => gaps.includes(line),
    between: (line) => gaps.includes(line) || gaps.includes(line + 1),
    below: (line) => gaps.some((gap) => gap > line && gap <= nextCode(line, 1)),
    above: (line) => gaps.some((gap) => gap <= line && gap > nextCode(line, -1)),
  };
  const wrong = [];
  const named = [];
  const clauses = text.split(' pass once ')[1].split(/, and /);
  for (const clause of clauses) {
    const [, side, numbers] = /(\w+) lines? (\d+(?:(?:, | and )\d+)*)/.exec(clause);
    for (const line of numbers.match(/\d+/g).map(Number)) {
      named.push(line);
      if (!holdsCode(line) || !holds[side](line)) wrong.push(`${side} line ${line}`);
      const words = own[line].match(/\w+/g) ?? [];
      if (
        /is moved/.test(clause) &&
        !added.some((text) => words.some((word) => text.includes(word)))
      )
        wrong.push(`line ${line} is not moved`);
    }
    const [, word] = /^`(.*)` is changed/.exec(clause) ?? [];
    if (word && !own[parseInt(numbers)].includes(word)) wrong.push(`no ${word}`);
  }
  const [before, after] = [source, fixed].map((code) => code.match(/\w+/g));
  if (clauses.every((clause) => /is moved/.test(clause))) {
    const sorted = (words) => `${words.filter((word) => word !== 'pass').sort()}`;
    // A comment at the end of a statement is not taken along.
    if (!/\S +(\/\/|#) /.test(source) && sorted(before) !== sorted(after))
      wrong.push('more than moves');
  }
  if (clauses.every((clause) => /(statement|check) is added/.test(clause)))
    if (diffArrays(before, after).some(({ removed }) => removed)) wrong.push('more than additions');
  if (clauses.every((clause) => /statement is removed/.test(clause)))
    if (
      diffArrays(before, after).some(
        ({ added, value }) => added && value.some((word) => word !== 'pass'),
      )
    )
      wrong.push('more than drops');
  if (/line \d/i.test(text.split('All ')[0])) wrong.push('a trap names a line');
  return [
    ...wrong,
    ...lines.filter((line) => !named.includes(line)).map((line) => `marks ${line}`),
  ];
}

async function check(programs) {
  const wrong = [];
  const kinds = new Set();
  for (const [seed, { language, source: given }] of programs.entries()) {
    const source = prepared({ language, source: given });
    const open = await runtimeFor(language).workbench(language);
    const workbench = open(source);
    const session = {
      solution: { source },
      workbench,
      problem: { spec: { groups: [] }, oracle: {} },
      suite: [{}, {}],
    };
    function tell(...edits) {
      const fixed = edits.reduce((text, { splices }) => spliced(text, splices), source);
      if (fixed.trimEnd() === source.trimEnd()) return;
      const finding = tellRepair(session, { source: fixed, edits, fresh: 0 });
      const found = untruths(source, finding);
      if (found.length > 0) wrong.push(`${found}: ${finding.text}\n${source}\n---\n${fixed}`);
    }
    const byKind = (edits, count) =>
      [...new Set(edits.map(({ kind }) => kind))].flatMap((kind) =>
        someOf(
          edits.filter((edit) => edit.kind === kind),
          /statement/.test(kind) ? 4 * count : count,
          seed,
        ),
      );
    const { edits } = workbench.edits({ work: WORK });
    for (const edit of byKind(edits, 2)) {
      kinds.add(edit.kind);
      tell(edit);
    }
    const shifting = edits.filter(({ kind }) => /(add|move|drop)-statement/.test(kind));
    for (const first of [...someOf(shifting, 1, seed), ...someOf(edits, 1, seed)]) {
      const seconds = open(spliced(source, first.splices)).edits({ work: WORK / 2 }).edits;
      for (const second of byKind(seconds, 1)) tell(first, second);
    }
  }
  expect(wrong.slice(0, 3)).toEqual([]);
  return kinds;
}

test('on every slip, the lines and words of one edit or two agree with the diff', async () => {
  expect((await check(slips)).size).toBeGreaterThan(25);
});

test.each([
  ['CRLF', (source) => `\uFEFF${source.replaceAll('\n', '\r\n')}`],
  ['tabs', (source) => source.replace(/^ +/gm, (indent) => '\t'.repeat(indent.length / 2))],
  ['blank lines', (source) => source.replaceAll('\n', '\n\n')],
])('and so they do with %s', async (_, restyle) => {
  await check(someOf(slips, 12, 1).map((slip) => ({ ...slip, source: restyle(slip.source) })));
});

test('and in whole programs, with comments and braces on lines of their own', async () => {
  await check(Array(8).fill(ON_STANDARD_INPUT).flat());
});
