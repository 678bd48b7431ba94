import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { run, submit } from '../../../judge/judging/judge.ts';
import { listingOf } from '../../../judge/own/format.ts';
import { importFiles } from '../../../judge/own/import/import.ts';
import { openOwnProblem } from '../../../judge/own/problem.ts';
import { answerCases, answerExamples } from '../../../judge/problem/typed/answer-cases.ts';
import { showArgs } from '../../../judge/problem/typed/show-args.ts';
import { openPool } from '../../support/judging.ts';
import { asFiles } from '../../support/packages.ts';
import { js } from '../../support/problems.ts';

const pool = openPool();
const py = (source) => ({ source, language: 'py' });

const NEWEST = 'problem_format_version: 2025-09\n';
const NEXT = { 'problem.yaml': NEWEST, 'data/secret/1.in': '4\n', 'data/secret/1.ans': '5\n' };

const imported = async (files) => (await importFiles(asFiles({ ...NEXT, ...files }), 'given'))[0];
const opened = (own) => openOwnProblem(own, listingOf(own), pool);
const packaged = async (files) => opened(await imported(files));
const judged = async (problem, solution) =>
  submit({ problem, pool }, solution, await problem.oracle.suite());
const verdictsOn = (problem, ...outputs) =>
  Promise.all(
    outputs.map(
      async (output) => (await judged(problem, js(`write(${JSON.stringify(output)})`))).verdict,
    ),
  );

const groupWith = (name, tolerance) => ({
  [`data/${name}/1.in`]: '3\n',
  [`data/${name}/1.ans`]: '0.5\n',
  [`data/${name}/test_group.yaml`]: `output_validator_args: [float_absolute_tolerance, ${tolerance}]`,
});

describe('flags', () => {
  test('are those of each case’s group, though every input is the same', () => {
    const names = ['sample', 'secret', 'secret/a', 'secret/b'];
    return fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(0.1, 0.001), { minLength: 4, maxLength: 4 }),
        async (tolerances) => {
          const { oracle } = await packaged(
            Object.assign({}, ...names.map((name, at) => groupWith(name, tolerances[at]))),
          );
          const checked = await Promise.all(
            (await oracle.suite()).map((item) => oracle.check(item, '"0.51"')),
          );
          expect(checked.map(({ kind }) => kind)).toEqual(
            tolerances.map((one) => (one > 0.01 ? 'right' : 'wrong')),
          );
        },
      ),
      { seed: 19, numRuns: 30 },
    );
  });

  test('go with a failure when it is run again, even as typed text', async () => {
    const problem = await packaged({
      ...groupWith('sample', 0.1),
      ...groupWith('secret', 0.1),
      ...groupWith('secret/hard', 0.001),
    });
    const solution = js('print(0.51)');
    const { failure, group } = await judged(problem, solution);
    const typed = `${showArgs(problem.spec.calling, JSON.parse(failure.args))}Output:\n0.5`;
    const cases = [
      failure,
      ...(await answerCases(problem, typed)),
      ...(await answerExamples(problem)),
    ];
    const again = await run(
      { problem, pool },
      solution,
      cases.map(({ args, expected }) => ({ args, expected })),
    );
    expect([group, ...again.cases.map(({ verdict }) => verdict)]).toEqual([
      'secret/hard',
      'wrong-answer',
      'wrong-answer',
      'accepted',
    ]);
  });

  test('are part of the suite’s version', async () => {
    const hashWith = async (tolerance) =>
      listingOf(await imported(groupWith('secret/a', tolerance))).suiteHash;
    expect(await hashWith(0.1)).not.toBe(await hashWith(0.2));
  });

  test.each([
    ['{name: mine, flags: a 1.0}', ['a', '1.0']],
    ['{other: b, mine: [a]}', ['a']],
    ['mine', []],
    ['[a, "{{k}}", 010]', ['a', '1e-6', '010']],
  ])('may be written %s', async (written, flags) => {
    const problem = await imported({
      'problem.yaml': 'validation: custom\nconstants: {k: 1e-6}',
      'output_validators/mine/a.py': 'exit(42)',
      'data/testdata.yaml': `output_validator_flags: ${written}`,
    });
    expect(problem.flags).toEqual(flags);
  });
});

test('constants stand in a statement as they were typed', async () => {
  const { statement } = await imported({
    'problem.yaml': `${NEWEST}constants: {a: 1000000000000000001, b: {value: 1.0, word: one}}`,
    'statement/problem.en.md': '{{a}} {{a.value}} {{b}} {{b.word}} {{c}}',
  });
  expect(statement).toBe('1000000000000000001 1000000000000000001 1.0 one {{c}}');
});

test('a statement keeps its footnotes, and ends with its sample interactions', async () => {
  const { statement } = await imported({
    'problem.yaml': `${NEWEST}type: interactive`,
    'statement/problem.en.md': 'Guess[^a].\n\n[^a]: Quickly',
    'data/sample/1.interaction': '>5\n<lower\n',
  });
  expect(statement).toMatch(
    /^Guess<sup>1<\/sup>.\s+<sup>1<\/sup> Quickly[^]*\n {4}>5\n {4}<lower$/,
  );
});

const ENDING = 'sys.exit(42 if int(input()) == int(open(sys.argv[1]).read()) + STEP else 43)';

describe('a checker', () => {
  test.each([
    ['with a constant', { 'a.py': `import sys\nSTEP = {{step}}\n${ENDING}` }],
    [
      'of several files',
      {
        'z.py': `import sys\nfrom kit import STEP\n${ENDING}`,
        'kit.py': 'import fractions\nSTEP = {{step}}',
      },
    ],
    [
      'as a module',
      {
        '__init__.py': '',
        '__main__.py': `import sys\nfrom .kit import STEP\n${ENDING}`,
        'kit.py': 'import statistics\nSTEP = 1',
      },
    ],
    [
      'that a script starts',
      {
        run: '#!/bin/sh\nexec python3 "$(dirname "$0")/b.py" "$@"\n',
        'a.py': '',
        'b.py': `import sys\nSTEP = 1\n${ENDING}`,
      },
    ],
    [
      'with argparse and pathlib',
      {
        'a.py': `import argparse, os, pathlib, sys
parser = argparse.ArgumentParser()
for name in "abc": parser.add_argument(name, type=pathlib.Path)
given = parser.parse_args()
assert os.path.isdir(given.c)
(given.c / "judgemessage.txt").write_text("Hello")
STEP = 1
${ENDING}`,
      },
    ],
    [
      'of several files in JavaScript',
      {
        'a.js': "process.exit(+readline() === 4 + require('./kit').step ? 42 : 43)",
        'kit.js': 'exports.step = 1',
      },
    ],
  ])('%s runs', async (_, files) => {
    const problem = await packaged({
      'problem.yaml': `${NEWEST}constants: {step: 1}`,
      'data/secret/1.ans': '',
      ...Object.fromEntries(
        Object.entries(files).map(([path, text]) => [`output_validator/${path}`, text]),
      ),
    });
    expect(await verdictsOn(problem, '5', '6')).toEqual(['accepted', 'wrong-answer']);
  });

  test.each([
    [{ 'output_validators/a/a.py': '', 'output_validators/b/b.py': '' }, 'several programs'],
    [
      { 'output_validator/a.py': '', 'output_validator/run': 'sort | python3 a.py "$@"' },
      'by a script',
    ],
    [{ 'domjudge-problem.ini': "special_compare = 'mine'" }, 'missing'],
  ])('that cannot run is named: %#', async (files, words) => {
    expect((await imported(files)).obstacle).toMatchObject({
      kind: 'checker',
      text: expect.stringContaining(words),
    });
  });

  test('that cannot run accepts no output for matching an empty answer', async () => {
    const problem = await packaged({ 'output_validator/a.java': '', 'data/secret/1.ans': '\n' });
    expect(await verdictsOn(problem, '', '5')).toEqual(['unjudged', 'unjudged']);
  });
});

describe('a sample', () => {
  const SAMPLE = { 'data/sample/1.in': '4\n', 'data/sample/1.ans': '5\n' };

  test('shows its .out, and its checker is given its .ans', async () => {
    const problem = await packaged({
      ...SAMPLE,
      'data/sample/1.out': 'ooooo\n',
      'output_validator/a.py':
        'import sys\nexit(42 if len(input()) == int(open(sys.argv[2]).read()) else 43)',
    });
    expect(problem.spec).toMatchObject({ examples: [{ expected: 'ooooo\n' }], caseCount: 2 });
    expect(await verdictsOn(problem, 'xxxxx', '5')).toEqual(['accepted', 'wrong-answer']);
  });

  test('whose .ans is no output casts doubt on the others, where the checker cannot run', async () => {
    const { oracle } = await packaged({
      ...SAMPLE,
      'data/sample/1.out': 'ooooo\n',
      'output_validator/a.java': '',
    });
    const checked = await Promise.all(
      (await oracle.suite()).map((item) => oracle.check(item, item.expected)),
    );
    expect(checked.map(({ kind }) => kind)).toEqual(['right', 'unjudged']);
  });

  test('is shown as its .statement files say, and run as it is', async () => {
    const problem = await packaged({
      ...SAMPLE,
      'data/sample/1.in.statement': 'four',
      'data/sample/1.ans.statement': 'five',
    });
    expect(problem.spec.examples).toMatchObject([
      { args: ['4\n'], expected: '5\n', shown: { input: 'four', output: 'five' } },
    ]);
  });
});

describe('a solution', () => {
  test.each([
    py(
      'import sys\nprint(int(open("a/n.in").read()) + int(sys.argv[1]) + int(open("k.txt").read()))',
    ),
    js(
      'const read = (name) => +require("fs").readFileSync(name, "utf8");\nprint(read("a/n.in") + +process.argv[2] + read("k.txt"))',
    ),
  ])(
    'in $language gets its case’s arguments and files, and those of include/',
    async (solution) => {
      const problem = await packaged({
        'problem.yaml': `${NEWEST}constants: {k: 2}`,
        'include/default/k.txt': '{{k}}',
        'data/secret/test_group.yaml': 'args: ["1"]',
        'data/secret/1.files/a/n.in': '2',
      });
      expect((await judged(problem, solution)).verdict).toBe('accepted');
    },
  );

  test.each([
    [{ 'include/python3/__main__.py': '' }, 'include/ has a main program'],
    [{ 'static_validator/a.py': '' }, 'static validator'],
  ])('gets no verdict where it cannot be run as the package says: %#', async (files, words) => {
    await expect((await packaged(files)).oracle.suite()).rejects.toThrow(words);
  });
});
