import { describe, expect, test } from 'vitest';
import { importFiles, readJson } from '../../../judge/own/import/import.ts';
import { packLink, unpackLink } from '../../../judge/own/link.ts';
import { asFiles, COMPANION, SPLIT, zipOf } from '../../support/packages.ts';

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
      { 'problem.yaml': 'validation: custom', 'output_validators/v/v.java': '' },
      'checker',
      'written in Java',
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
