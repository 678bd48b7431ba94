import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerCases } from '../../judge/input/answer-cases.ts';
import { readCases } from '../../judge/input/read-cases.ts';
import { INPUT_LIMIT } from '../../judge/limits.ts';
import { loadProblem } from '../../problems/index.ts';

const [lock, puzzle, walk] = await Promise.all(['752', '773', '847'].map(loadProblem));

const code = fc.stringMatching(/^[0-9]{4}$/);
const style = fc.record({
  layout: fc.constantFrom('bare', 'named', 'reversed', 'next line', 'example'),
  quotes: fc.constantFrom('""', "''", '“”', '‘’'),
  comma: fc.constantFrom(',', ', ', ',\u00A0', ',\n  '),
  trailing: fc.boolean(),
});

function write([deadends, target], { layout, quotes, comma, trailing }) {
  const quote = (text) => quotes[0] + text + quotes[1];
  const list = `[${deadends.map(quote).join(comma)}${trailing && deadends.length ? comma : ''}]`;
  return {
    bare: `${list}\n${quote(target)}`,
    named: `deadends=${list}, target\u00A0= ${quote(target)}`,
    reversed: `target = ${quote(target)}\ndeadends = ${list}`,
    'next line': `deadends =\n${list}\n\ntarget =\n${quote(target)}`,
    example: `Example 2:\n\nInput: deadends = ${list}, target = ${quote(target)}\nOutput: 6\nExplanation:\nIt's "0000" -> "1000" [sic.\nNote that x = 2.\n`,
  }[layout];
}

test('however cases are written, they read the same', () => {
  const written = fc.array(fc.tuple(fc.tuple(fc.array(code), code), style), { minLength: 1 });
  const saved = fc.tuple(
    fc.constantFrom('', '\uFEFF', '\n\n'),
    fc.constantFrom('\n', '\r\n', '\r'),
  );
  const property = fc.property(written, saved, (cases, [start, newline]) => {
    const text = start + cases.map(([args, how]) => write(args, how)).join('\n');
    const read = readCases(lock, text.replaceAll('\n', newline));
    expect(read.map(({ args, error }) => args ?? error)).toEqual(cases.map(([args]) => args));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('any text gives valid cases or errors that name a line', () => {
  const piece = fc.constantFrom(
    ...'[]{}",\'\n =:\\/`*#-',
    '"0000"',
    'target',
    'deadends',
    'Input:',
    'Output:',
    'Explanation:',
    '[]',
    '1',
    '__proto__',
  );
  const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
    for (const read of readCases(lock, pieces.join(''))) {
      if ('error' in read) expect(read.error).toMatch(/^Line \d+: /);
      else expect(read.args).toEqual([expect.any(Array), '0000']);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each(
  [
    [
      lock,
      '["0001","12"]\n"0002"',
      'Line 1: deadends[1] must be a string of 4 digits, but is "12".',
    ],
    [lock, '[]\n1234', 'Line 2: target must be a string of 4 digits, in quotes, but is 1234.'],
    [lock, '[]\n0202', 'Line 2: target cannot be read: write text in quotes, as in "0202"'],
    [lock, '[]', 'Line 1: this case has no target.'],
    [lock, 'deadends = []\ntarget =', 'Line 2: target has no value.'],
    [
      lock,
      'dead = []\ntarget = "0001"',
      'dead is no parameter. The parameters are deadends, target.',
    ],
    [lock, '["0001"\n"0002"', 'deadends cannot be read: a bracket is never closed.'],
    [lock, '[\n"0001" "0002"]\n"0003"', 'Line 2: deadends cannot be read: invalid character'],
    [
      lock,
      `${JSON.stringify(Array(501).fill('0001'))} "0002"`,
      'must have 0 to 500 items, but has 501',
    ],
    [lock, '['.repeat(1e6), 'nested more than 32 deep'],
    [puzzle, '[[1,2,3],[4,5,5]]', 'board[1][2] repeats board[1][1]'],
    [puzzle, '[[1,2,3],[4,5]]', 'board[1] must have 3 cells'],
    [puzzle, '[[1,2,3],[4,5,NaN]]', 'board[1][2] must be an integer from 0 to 5, but is NaN'],
    [walk, '[[1],[]]', 'graph[0] lists 1, so graph[1] must list 0'],
    [walk, '[[0]]', 'loops are not allowed'],
    [walk, '[[],[]]', 'no path leads from node 0 to node 1'],
  ].map(([problem, text, error]) => [error, problem, text]),
)('%s', (error, problem, text) => {
  expect(readCases(problem, text)).toEqual([{ error: expect.stringContaining(error) }]);
});

test('a bad case does not spoil the next', () => {
  expect(readCases(lock, 'target = "0001"\ntarget = "0002"\ndeadends = []')).toEqual([
    { error: 'Line 1: this case has no deadends.' },
    { args: [[], '0002'] },
  ]);
});

test('a broken promise and a wrong pasted output get notes', () => {
  const [broken, claimed] = answerCases(lock, '["0001"] "0001"\nInput: [] "0001"\nOutput: 5');
  expect(broken).toMatchObject({ expected: '-1', note: expect.stringContaining('not a dead end') });
  expect(claimed).toMatchObject({
    expected: '1',
    note: expect.stringContaining('pasted output, 5'),
  });
});

test('too much input is refused', () => {
  expect(() => readCases(lock, ' '.repeat(INPUT_LIMIT + 1))).toThrow('8 MB');
  expect(() => readCases(walk, '[[]]\n'.repeat(10_001))).toThrow('10,000 cases');
});
