import { describe, expect, test } from 'vitest';
import { signatureOfStarter } from '../../../judge/languages/starter-signature.ts';
import { importFiles, readJson } from '../../../judge/own/import/import.ts';
import { readPasted } from '../../../judge/own/import/pasted.ts';
import { packLink, unpackLink } from '../../../judge/own/link.ts';
import { readSignature } from '../../../judge/own/signature.ts';
import { asFiles, COMPANION, PASTED, SPLIT, zipOf } from '../../support/packages.ts';

const fromFolder = async (texts) => (await importFiles(asFiles(texts), 'given'))[0];
const fromZip = async (texts) => fromFolder({ 'given.zip': await zipOf(texts) });
const mapped = (texts, change) =>
  Object.fromEntries(Object.entries(texts).map(([path, text]) => change(path, text)));
const CASES = {
  'data/sample/1.in': '1\n',
  'data/sample/1.ans': '1\n',
  'data/secret/a/1.in': '2\n',
  'data/secret/a/1.ans': '2\n',
};

describe('a package', () => {
  test('brings its statement, picture, cases, limit and checker', async () => {
    expect(await fromFolder(SPLIT)).toMatchObject({
      title: 'Split It',
      statement: expect.not.stringContaining('{{'),
      images: { 'heaps.svg': expect.stringMatching(/^data:image\/svg\+xml;base64,/) },
      seconds: 1.5,
      examples: [{ input: '5\n', output: '2 3\n' }],
      tests: [{ group: 'secret/big', input: '100\n' }],
      checker: { language: 'py', isProgram: true },
    });
  });

  test.each([
    ['zipped', (path, text) => [path, text]],
    ['zipped with its folder', (path, text) => [`split/${path}`, text]],
    [
      'from Windows',
      (path, text) => [
        `split\\${path.replaceAll('/', '\\')}`,
        path.endsWith('svg') ? text : `\uFEFF${text.replaceAll('\n', '\r\n')}`,
      ],
    ],
  ])('is the same %s, whatever macOS adds', async (_, change) => {
    const litter = {
      '__MACOSX/split/data/sample/._1.in': 'x',
      'data/secret/._2.in': 'x',
      '.DS_Store': 'x',
    };
    expect(await fromZip({ ...mapped(SPLIT, change), ...litter })).toEqual(await fromFolder(SPLIT));
  });

  test.each([
    [
      {
        'problem.yaml': 'validator_flags: case_sensitive',
        'data/secret/testdata.yaml': 'output_validator_flags: float_tolerance 0.1',
      },
      ['case_sensitive', 'float_tolerance', '0.1'],
    ],
    [
      {
        'problem.yaml': 'problem_format_version: 2025-09',
        'data/secret/test_group.yaml': 'output_validator_args: [case_sensitive]',
        'data/secret/a/1.yaml': 'output_validator_args: [float_tolerance, 0.5]',
      },
      ['float_tolerance', '0.5'],
    ],
  ])('takes a case’s flags from the nearest file: %#', async (settings, flags) => {
    expect((await fromFolder({ ...CASES, ...settings })).tests[0].flags).toEqual(flags);
  });

  test.each([
    [{ 'problem.yaml': 'validation: custom interactive' }, 'all', 'interactive'],
    [
      { 'problem.yaml': 'problem_format_version: 2025-09\ntype: [scoring, multi-pass]' },
      'all',
      'several times',
    ],
    [
      { 'problem.yaml': 'validation: custom', 'output_validators/v/v.cc': '' },
      'checker',
      'written in C++',
    ],
  ])('names what cannot be judged: %#', async (files, kind, words) => {
    expect((await fromFolder({ ...CASES, ...files })).obstacle).toEqual({
      kind,
      text: expect.stringContaining(words),
    });
  });

  test('follows a link within itself', async () => {
    const { tests } = await fromZip({
      ...CASES,
      'data/secret/b/1.in': { link: '../a/1.in' },
      'data/secret/b/1.ans': '7\n',
      'data/secret/c': { link: 'a' },
    });
    expect(tests.map(({ group, input }) => group + input)).toEqual([
      'secret/a2\n',
      'secret/b2\n',
      'secret/c2\n',
    ]);
  });

  test.each([
    [{ '../outside.in': '1' }, /outside|Unsafe/i],
    [{ 'data/secret/2.in': { link: '../../../secret' } }, /leads outside the package/],
    [{ 'data/secret/2.in': { link: '/etc/passwd' } }, /leads outside the package/],
    [{ [`${'a/'.repeat(20)}1.txt`]: '1' }, /nested deeper/],
    [{ 'data/secret/2.in': '1' }, /2.in has no .ans/],
    [{ 'problem.yaml': 'name: [' }, /not valid YAML/],
    [{ 'problem.yaml': 'validator_flags: loose' }, /no flag "loose"/],
  ])('is refused for its true reason: %#', async (files, reason) => {
    await expect(fromZip({ ...CASES, ...files })).rejects.toMatchObject({
      name: 'Refusal',
      message: expect.stringMatching(reason),
    });
  });

  test.each([
    [2 ** 31, /larger than the limit/],
    [10, /damaged/],
  ])('is refused where an entry claims %i bytes', async (size, reason) => {
    const zip = await zipOf({ 'data/sample/1.ans': '1', 'data/sample/1.in': '0'.repeat(1e6) });
    zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
    await expect(fromFolder({ 'given.zip': zip })).rejects.toThrow(reason);
  });
});

test('loose pairs are taken in the order of their numbers', async () => {
  const { examples, tests } = await fromFolder({
    '10.in': 'c',
    '10.out': 'C',
    '2.in': 'b',
    '2.ans': 'B',
    '1.in': 'a',
    '1.out': 'A',
  });
  expect([...examples, ...tests].map(({ output }) => output)).toEqual(['A', 'B', 'C']);
});

test('a Companion problem keeps its id when it changes, and a saved one opens whole', () => {
  const [first, changed, other] = readJson(
    JSON.stringify([COMPANION, { ...COMPANION, tests: [] }, { ...COMPANION, name: 'C' }]),
  );
  expect([changed.id === first.id, other.id === first.id, first.seconds]).toEqual([true, false, 1]);
  expect(readJson(JSON.stringify(first))).toEqual([first]);
  expect(() => readJson(JSON.stringify({ ...first, id: 'two-sum' }))).toThrow('id cannot be used');
  expect(() => readJson('{"name": "x"}')).toThrow('"tests"');
});

describe('a pasted statement', () => {
  test('with an untyped starter takes its name, and the examples’ types', () => {
    const { signature } = readPasted(PASTED, 'var peaks = function(nums, k) {\n};');
    expect(signature).toBe('peaks(nums: int[], k: int): int');
  });

  test('copied from rendered maths is joined up, and its remarks stay out of its outputs', () => {
    const text =
      'B - Split /\nThe line holds n\n (1≤n≤105\n) — the sum. If there are several, print any of them.\nSample Input 1\n4\nSample Output 1\n1 3\nTheir sum is four.';
    expect(readPasted(text, '')).toMatchObject({
      title: 'B - Split',
      statement: expect.stringMatching(/^The line holds n +\(1≤n≤10\^5\) — the sum/),
      examples: [{ input: '4', output: '1 3' }],
      obstacle: { kind: 'checker' },
    });
  });

  test('of a function gives its examples, limits and signature', () => {
    const { title, difficulty, examples, signature, limits } = readPasted(
      PASTED.replaceAll('\n', '\r\n'),
      '',
    );
    expect([title, difficulty, signature]).toEqual([
      '9001. Count the Peaks',
      'easy',
      'solve(nums: int[], k: int): int',
    ]);
    expect(examples).toEqual([
      { input: 'nums = [3,1,4], k = 3', output: '2' },
      { input: 'nums = [1], k = 2', output: '0' },
    ]);
    expect(readSignature(signature, limits).params).toMatchObject({
      nums: { length: [1, 10_000], item: { range: [-100, 100] } },
      k: { range: [-100, 100] },
    });
  });

  test.each([
    'A. Sum\ntime limit per test\n3 seconds\nAdd them.\nInput\nTwo lines.\nOutput\nTheir sum.\nExamples\nInputCopy\n1\n2\nOutputCopy\n3\nNote\nEasy.',
    'A. Sum\nTime Limit: 3 sec / Memory Limit: 1024 MB\nAdd them.\nInput\nTwo lines.\nSample Input 1\nCopy\n1\n2\nSample Output 1\nCopy\n3\n\nOne and two.',
    'A. Sum\nTime limit: 3.00 s\nAdd them.\nInput\nTwo lines.\nExample\nInput:\n\n1\n2\n\nOutput:\n\n3',
  ])('on standard input gives its samples and time: %#', (text) => {
    expect(readPasted(text, '')).toMatchObject({
      title: 'A. Sum',
      seconds: 3,
      signature: '',
      examples: [{ input: '1\n2', output: '3' }],
      statement: expect.stringContaining('Two lines.'),
    });
  });
});

test.each([
  [
    '# class ListNode:\n#     def __init__(self): pass\nclass Solution:\n    def cut(self, head: Optional[ListNode], at: List[List[int]]) -> bool:\n        ',
    'cut(head: ListNode, at: int[][]): boolean',
  ],
  [
    '/**\n * @param {character[][]} board\n * @return {void} Do not return anything.\n */\nvar fill = function(board) {\n    \n};',
    'fill(board: char[][]): void',
  ],
  ['function depth(root: TreeNode | null): number {\n\n};', 'depth(root: TreeNode): int'],
  [
    'class Log:\n\n    def __init__(self, size: int):\n        \n    def add(self, word: str) -> None:\n',
    'class Log(size: int)\nadd(word: string): void',
  ],
])('a starter is read: %#', (starter, signature) => {
  expect(signatureOfStarter(starter, false)).toBe(signature);
});

test('limits that name a grid’s sides make it a rectangle', () => {
  const { params } = readSignature(
    'f(grid: int[][]): int',
    'm == grid.length\nn == grid[i].length\n1 <= m, n <= 3 * 10^2\ngrid[i][j] is 0 or 1.',
  );
  expect(params.grid).toMatchObject({
    kind: 'grid',
    rows: [1, 300],
    columns: [1, 300],
    cell: { range: [0, 1] },
  });
});

test('a link holds a problem whole, and one that is cut or too large is refused', async () => {
  const shared = {
    problem: await fromFolder(SPLIT),
    solution: { source: 'print("é")', language: 'py' },
  };
  const data = await packLink(shared);
  expect(await unpackLink(data)).toEqual(shared);
  await expect(unpackLink(data.slice(0, -8))).rejects.toThrow('cut short');
  await expect(packLink({ problem: 'two-sum', input: 'x'.repeat(5e6) })).rejects.toThrow(
    'too large',
  );
});
