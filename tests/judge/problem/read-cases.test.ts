import fc from 'fast-check';
import { expect, test } from 'vitest';
import { INPUT_LIMIT } from '../../../judge/base/limits.ts';
import { answerCases } from '../../../judge/problem/typed/answer-cases.ts';
import { readCases } from '../../../judge/problem/typed/read-cases.ts';
import { openAll } from '../../support/problems.ts';

const [lock, puzzle, walk] = await openAll('752', '773', '847');
const [squares, jugs, delay, tree, courses] = await openAll(
  'perfect-squares',
  'water-jugs',
  'network-delay',
  'level-order',
  'course-schedule',
);

const read = ({ spec }, text) => readCases(spec.calling, text);
const refused = (error) => ({ kind: 'refused', error });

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
    const found = read(lock, text.replaceAll('\n', newline));
    expect(found.map(({ args, error }) => args ?? error)).toEqual(cases.map(([args]) => args));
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
    ...'().',
    '1,200',
    'None',
    'two words',
    'Example 1',
  );
  const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
    for (const one of read(lock, pieces.join(''))) {
      if (one.kind === 'refused') expect(one.error).toMatch(/^Line \d+: /);
      else expect(one.args).toEqual([expect.any(Array), '0000']);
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
      'dead is not a parameter. The parameters are deadends, target.',
    ],
    [lock, '["0001"\n"0002"', 'deadends cannot be read: a bracket is never closed.'],
    [lock, '[\n"0001" "0002"]\n"0003"', 'Line 2: deadends cannot be read: a comma is missing'],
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
    [squares, 'n = 1,200', 'Line 1: n cannot be read: if 1,200 is one number, write 1200.'],
    [squares, '1,200', 'if 1,200 is one number'],
    [squares, 'n = 1\u202F200', 'if 1 200 is one number'],
    [squares, 'n = 1.000', 'if 1.000 is one number, write 1000.'],
    [squares, 'n = 2 * 3', 'write out the number that 2 * 3 stands for'],
    [squares, 'n = 10^4', 'write out the number that 10^4 stands for'],
    [squares, 'n = 12th', '12th is not a number'],
    [squares, 'n = 12]', 'Line 1: there is a stray ] after n.'],
    [squares, 'numSquares(12)', 'no call around them'],
    [squares, '10 is not a square, but it is 9 + 1.', 'Line 1: “10 is not a square'],
    [squares, 'n = 13 is a prime', '“is a prime” is not a value'],
    [jugs, '5\n1,200\n4', 'Line 2: y cannot be read: if 1,200'],
    [lock, '["0001"]]\n"0002"', 'Line 1: deadends cannot be read: it has a ] too many.'],
    [lock, '["0001"], "0003"]\n"0002"', 'deadends cannot be read: it has a ] too many.'],
    [lock, '[]\n"0002"]', 'Line 2: target cannot be read: it has a ] too many.'],
    [lock, 'deadends = []\ntarget "0002"', 'Line 2: target needs an = before its value.'],
    [lock, 'deadends["0001"], target = "0002"', 'deadends needs an = before its value.'],
    [lock, '[\n"0001",\n"0002,\n"0003"]\n"0004"', 'Line 3: deadends cannot be read: a quote'],
    [lock, '[\n"0001",\n"12"]\n"0004"', 'Line 3: deadends[1] must be'],
    [lock, '["0001", …]\n"0004"', 'it is cut short'],
    [lock, '[nul]\n"0004"', 'write text in quotes, as in "nul"'],
    [lock, '["0001",,]\n"0004"', 'a comma too many'],
    [puzzle, '{{1,2,3},{4,5,0}}', 'write lists in square brackets'],
    [puzzle, '[[1 2 3]\n [4 5 0]]', 'a comma is missing between 1 and 2'],
    [puzzle, 'board = [ // a, b\n[1,2,3],\n[4,\n9,0]]', 'Line 4: board[1][1] must be'],
    [
      delay,
      'times = [[1,2,1]],\n[2,3,1]], n = 3, k = 1',
      'Line 1: times cannot be read: it has a ]',
    ],
    [delay, 'times = [[1,2,1],\n[2,9,1]], n = 3, k = 1', 'Line 2: times[1]'],
    [delay, 'm = 2, times = [[1,2,1]], k = 1', 'm is not a parameter'],
    [delay, 'times = [[1,2,1]], n = 2, k = 1, j = 0', 'j is not a parameter'],
    [walk, '[[0]]', 'loops are not allowed'],
    [walk, '[[],[]]', 'no path leads from node 0 to node 1'],
  ].map(([problem, text, error]) => [error, problem, text]),
)('%s', async (error, problem, text) => {
  expect(await answerCases(problem, text)).toEqual([refused(expect.stringContaining(error))]);
});

test('a bad case does not spoil the next', () => {
  expect(read(lock, 'target = "0001"\ntarget = "0002"\ndeadends = []')).toEqual([
    refused('Line 1: this case has no deadends.'),
    expect.objectContaining({ kind: 'read', args: [[], '0002'] }),
  ]);
});

const EXAMPLE = 'Example 1\nVisualise\nReplay\nInput:\nn = 10\nOutput:\n2\n10 is not a square.\n';

test.each(
  [
    [squares, EXAMPLE, [[10]]],
    [squares, `${EXAMPLE}\n10\n1\n0\n2 of 2 pay 1`, [[10]]],
    [squares, `Square Change\nCoins are 1, 4 and 9.\n${EXAMPLE}${EXAMPLE}`, [[10], [10]]],
    [squares, `${EXAMPLE}n = 11\n${EXAMPLE}\n// mine\n12\n13`, [[10], [11], [10], [12], [13]]],
    [squares, '10\nOutput: 2\n11\nOutput: 3 (9 + 1 + 1)', [[10], [11]]],
    [squares, 'Input: n = 10 Output: 2 Explanation: 9 + 1', [[10]]],
    [squares, 'Case 1  Wrong Answer\n  Input     n = 10\n  Expected  2\n  Actual    3', [[10]]],
    [squares, 'Input\nn = 10\nExpected\n2\nActual\n3', [[10]]],
    [squares, '## Example 1\n> - **Input:** `n` = `10`.\n> - **Output:** **2**\n---', [[10]]],
    [squares, '# 2 cases\n1_200 # not 13\nｎ＝１２', [[1200], [12]]],
    [squares, 'n = 1, 200\n1,2,300', [[1], [200], [1], [2], [300]]],
    [
      squares,
      '1\nOutput: 1\n2 Output: 2\n3 /* c */\nOutput: 3\n1e3 +5',
      [[1], [2], [3], [1000], [5]],
    ],
    [squares, `${EXAMPLE}N: 11, 12\n${EXAMPLE}n = 13 Output: 2`, [[10], [11], [12], [10], [13]]],
    [squares, '1. 12\n2) n = 13', [[12], [13]]],
    [jugs, '3,500,400', [[3, 500, 400]]],
    [tree, 'root = [1, None, 2]', [[[1, null, 2]]]],
    [delay, 'times = [(1, 2, 1),  # it’s one way\n]\nn = 2\nk = 1', [[[[1, 2, 1]], 2, 1]]],
  ].map(([problem, text, cases]) => [text, problem, cases]),
)('%j is read', (text, problem, cases) => {
  expect(read(problem, text).map(({ args, error }) => args ?? error)).toEqual(cases);
});

test.each(['deadends = ["0001"', 'deadends = ["0001]', 'deadends = []]', 'deadends []'])(
  'the case after %s is read',
  (start) => {
    expect(read(lock, `${start}\ntarget = "0002"\ndeadends = []\ntarget = "0003"`)).toEqual([
      refused(expect.stringMatching(/^Line 1: deadends /)),
      expect.objectContaining({ kind: 'read', args: [[], '0003'] }),
    ]);
  },
);

test('a mistyped case after an example is refused, not skipped as prose', () => {
  for (const text of [`${EXAMPLE}n = 1x`, 'n = 10\nOutput: 2\n1x', 'n = 10\nOutput: 2\nm = 3']) {
    expect(read(squares, text)).toMatchObject([{ args: [10] }, { error: expect.any(String) }]);
  }
});

test('a pasted output is compared, or the note says why not', async () => {
  const noteFor = async (output) =>
    (await answerCases(courses, `2, [[1,0]]\nOutput: ${output}`))[0].note;
  expect(await noteFor('True')).toBeUndefined();
  expect(await noteFor('False')).toContain('pasted output, false,');
  expect(await noteFor('yes')).toContain('output on line 2 was not compared');
});

test('long runs of odd input take no quadratic time', () => {
  for (const piece of [
    ' ',
    '\n',
    'a',
    'a ',
    '1,',
    '*',
    '# ',
    '"',
    '[1],',
    '/*',
    'Example\n',
    ']',
  ]) {
    for (const start of ['', '[', '1\nOutput: 1\nSo it is.\n']) {
      const began = performance.now();
      try {
        read(squares, start + piece.repeat(200_000));
      } catch (error) {
        expect(error.message).toContain('limit');
      }
      expect(performance.now() - began, start + piece).toBeLessThan(10_000);
    }
  }
});

test('a broken promise and a wrong pasted output get notes', async () => {
  const [broken, claimed] = await answerCases(lock, '["0001"] "0001"\nInput: [] "0001"\nOutput: 5');
  expect(broken).toMatchObject({ expected: '-1', note: expect.stringContaining('not a dead end') });
  expect(claimed).toMatchObject({
    expected: '1',
    note: expect.stringContaining('pasted output, 5'),
  });
});

test('too much input is refused', () => {
  expect(() => read(lock, ' '.repeat(INPUT_LIMIT + 1))).toThrow('8 MB');
  expect(() => read(walk, '[[]]\n'.repeat(10_001))).toThrow('10,000 cases');
});

test.each(['', 'A note on it.\n\n'])('the labels of a copied drawing are no data (%j)', (note) => {
  const example = `Example 1\nInput:\nn = 12\nOutput:\n3\n${note}Drawing:\n\nanswer\n4\n[\n""\n\n7\n`;
  expect(
    readCases(squares.spec.calling, `${example}n = 9\nInput: n = 5`).map(({ args }) => args),
  ).toEqual([[12], [5]]);
});
