import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listingOf } from '../../../judge/own/format.ts';
import { importFiles } from '../../../judge/own/import/import.ts';
import { asFiles, SPLIT, zipOf } from '../../support/packages.ts';

const imported = async (files) => (await importFiles(asFiles(files), 'given')).map(listingOf);

/** Anything else that is thrown would be reported as a fault of the judge. */
const opensOrIsRefused = (files) =>
  imported(files).then(
    (listings) => void expect(listings).toHaveLength(1),
    (error) => void expect(error).toMatchObject({ name: 'Refusal' }),
  );

const holds = (arbitrary, filesOf) =>
  fc.assert(
    fc.asyncProperty(arbitrary, (value) => opensOrIsRefused(filesOf(value))),
    { seed: 19, numRuns: 300 },
  );

const soupOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((all) => all.join(''));

const laughs = [...'abcdefgh'].map((name, at) => `${name}: &v${at + 1} [${`*v${at}, `.repeat(9)}]`);

test.each([
  [{ 'problem.yaml': 'source: &b [*b]' }, /holds itself/],
  [{ 'problem.yaml': ['z: &v0 x', ...laughs].join('\n') }, /not valid YAML/],
  [{ 'problem.yaml': `name: ${'['.repeat(5000)}` }, /not valid YAML/],
  [{ 'problem.yaml': '- name' }, /must hold keys/],
  [{ 'problem.yaml': 'type: {interactive: true}' }, /type cannot be used/],
  [{ 'problem.yaml': 'limits: {time_limit: "1,5"}' }, /“1,5”, is not a number/],
  [{ 'data/secret/test_group.yaml': 'args: [[1]]' }, /test_group.yaml, args.* cannot be used/],
  [
    {
      'problem.yaml': `constants: {a: ${'x'.repeat(9999)}}`,
      'statement/problem.en.md': '{{a}}'.repeat(9999),
    },
    /too large/,
  ],
  [{ 'data/sample/1.in': 'version https://git-lfs.example/v1\noid sha256:0\n' }, /Git LFS/],
  [{ 'data/sample/1.in': '../secret/big/1.in' }, /link that was saved as text/],
])('a broken package is refused for its cause: %#', async (files, message) => {
  await expect(imported({ ...SPLIT, ...files })).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringMatching(message),
  });
});

test('any value under any key opens or is refused', () => {
  const key = fc.constantFrom(
    ...'name type validation validator_flags limits constants uuid source keywords languages'.split(
      ' ',
    ),
    ...'problem_format_version output_validator_flags output_validator_args args'.split(' '),
    ...'time_limit memory en flags value toString __proto__'.split(' '),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.jsonValue({ maxDepth: 0 }),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value'), { maxKeys: 2 }),
    ),
  }));
  return holds(fc.dictionary(key, value, { maxKeys: 3 }), (settings) => ({
    ...SPLIT,
    'problem.yaml': JSON.stringify(settings),
    'data/secret/test_group.yaml': JSON.stringify(settings),
  }));
});

test('any YAML opens or is refused', () =>
  holds(
    soupOf([
      'name: ',
      'source: ',
      '&a ',
      '*a',
      '[',
      ']',
      '{',
      '}',
      '\n',
      ' ',
      '- ',
      '? ',
      '<<: ',
      '!!set ',
      '!!binary ',
      'x',
      '"',
    ]),
    (yaml) => ({ ...SPLIT, 'problem.yaml': yaml }),
  ));

test('any LaTeX opens or is refused', () => {
  const { 'statement/problem.en.md': _, ...rest } = SPLIT;
  const names = String.raw`\ a ' bf item def newcommand multicolumn href ref caption input constant verb iffalse section includegraphics constructor`;
  const environments = ['tabular', 'itemize', 'align', 'verbatim', 'lstlisting', 'figure'];
  const pieces = [
    ...'{}[]$&#1%x \n^',
    ...names.split(' ').map((name) => `\\${name}`),
    ...environments.flatMap((name) => [`\\begin{${name}}`, `\\end{${name}}`]),
  ];
  const within = fc.tuple(fc.constantFrom(...environments), soupOf(pieces));
  return holds(fc.tuple(soupOf(pieces), within), ([before, [name, body]]) => ({
    ...rest,
    'statement/problem.en.tex': `${before}\\begin{${name}}${body}\\end{${name}}`,
  }));
});

test('a zip that is cut short or has a byte changed opens or is refused', async () => {
  const zip = await zipOf(SPLIT);
  await holds(fc.tuple(fc.nat(zip.length - 1), fc.option(fc.nat(255))), ([at, byte]) => ({
    'given.zip': byte === null ? zip.subarray(0, at) : zip.with(at, byte),
  }));
});
