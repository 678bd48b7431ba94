import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newProblem } from '../../../judge/own/format.ts';
import { asImported, mergeImport } from '../../../judge/own/import/merge.ts';
import { tellImport } from '../../../src/app/own/tell-import.ts';

const FIRST = { input: '1\n', output: '1\n' };
const FILE = newProblem('same', { title: 'Sum', statement: 'Add.', seconds: 1, examples: [FIRST] });

const edits = (by) =>
  fc.record(
    {
      title: fc.constant(`Sum by ${by}`),
      statement: fc.constantFrom('', `Words of ${by}.`),
      seconds: fc.constantFrom(2, by.length),
      tags: fc.constant([by]),
      reference: fc.constant({ source: by, language: 'js' }),
      tests: fc.constant([{ group: by, input: '', output: '' }]),
    },
    { requiredKeys: [] },
  );

test('each field goes to the side that changed it, and a second import changes nothing', () => {
  const property = fc.property(edits('user'), edits('author'), (mine, theirs) => {
    const given = { ...FILE, ...theirs };
    const { problem, changed } = mergeImport({ ...asImported(FILE), ...mine }, given);
    const { imported, ...merged } = problem;
    expect(merged).toEqual({ ...FILE, ...mine, ...theirs });
    const differing = Object.keys(theirs).filter(
      (key) => JSON.stringify(theirs[key]) !== JSON.stringify(mine[key]),
    );
    expect(changed).toHaveLength(differing.length);
    expect(mergeImport(problem, given)).toMatchObject({ problem, changed: [], replaced: [] });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('examples are merged one by one', () => {
  const [own, added] = [
    { input: 'mine', output: '1' },
    { input: '2\n', output: '2\n' },
  ];
  const corrected = { ...FIRST, output: '0\n' };
  const merged = (mine, theirs) =>
    mergeImport({ ...asImported(FILE), examples: mine }, { ...FILE, examples: theirs }).problem
      .examples;
  expect(merged([FIRST, own], [corrected, added])).toEqual([corrected, own, added]);
  expect(merged([own], [FIRST])).toEqual([own]);
  expect(merged([corrected], [FIRST])).toEqual([corrected]);
  expect(merged([FIRST, own], [])).toEqual([own]);
});

test('with no import on record, what the file does not give is kept', () => {
  const reference = { source: 'mine', language: 'js' };
  expect(mergeImport({ ...FILE, reference }, { ...FILE, statement: 'New.' })).toMatchObject({
    problem: { reference, statement: 'New.' },
    replaced: [],
  });
});

test.each([
  [{}, {}, 'Sum is here already, and the import changed nothing. Your drafts are kept.'],
  [
    { tags: ['a'] },
    { seconds: 3, statement: 'New.' },
    'Updated the statement and time limit of Sum. Your drafts and tags are kept.',
  ],
  [
    { seconds: 5 },
    { seconds: 3 },
    'Updated the time limit of Sum. That replaced your edit to the time limit. Your drafts are kept.',
  ],
])('it says what changed: %j and %j', (mine, theirs, words) => {
  const merge = mergeImport({ ...asImported(FILE), ...mine }, { ...FILE, ...theirs });
  expect(tellImport([{ title: 'Sum', merge }])).toBe(words);
});
