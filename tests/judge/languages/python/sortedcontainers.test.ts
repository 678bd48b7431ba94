import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { oneCaseRunner, openPool } from '../../../support/judging.ts';
import { inDef } from './probes.ts';

const runOne = oneCaseRunner(openPool());
const MODEL = readFileSync(new URL('sorted-model.py', import.meta.url), 'utf8');

/** Runs statements that must not fail, and gives what they print. */
async function printedBy(lines: string[], prelude = ''): Promise<string> {
  const source = `${prelude}\n${inDef([...lines, 'return 2'].join('\n    '))}`;
  const result = await runOne(source, { language: 'py' });
  expect(result.verdict, result.message).toBe('accepted');
  return result.log.trim();
}

test.each([
  ['list', 'None'],
  ['list', 'lambda value: value // 5'],
  ['set', 'None'],
  ['set', 'neg'],
  ['dict', 'None'],
  ['dict', 'neg'],
])('a sorted %s with the key %s agrees with a naive model', async (kind, key) => {
  await printedBy([`check_${kind}(${key}, rounds=400)`], MODEL);
});

test.each([
  ['[5] + SortedList([2, 1]) * 2', 'SortedList([1, 1, 2, 2, 5])'],
  ['SortedList([-2, 1], key=abs)', 'SortedKeyList([1, -2], key=<built-in function abs>)'],
  ['list(SortedKeyList([-2, 1, 3], abs).irange_key(2))', '[-2, 3]'],
  ['{3} | SortedSet([2, 1])', 'SortedSet([1, 2, 3])'],
  ['SortedSet([-2, 1], key=abs).bisect_key_left(2)', '1'],
  ['SortedDict(b=1, a=2).items()', "SortedItemsView(SortedDict({'a': 2, 'b': 1}))"],
  ['SortedDict.fromkeys([3, 2, 1]).keys() & {1, 3}', 'SortedSet([1, 3])'],
  [
    'deepcopy({1: 0} | SortedDict(neg, {2: 0}))',
    'SortedDict(<built-in function neg>, {2: 0, 1: 0})',
  ],
])('%s', async (expression, printed) => {
  expect(await printedBy([`print(${expression})`])).toBe(printed);
});

test.each([
  ['SortedList().pop()', 'IndexError: pop index out of range'],
  ['SortedList([1]).remove(2)', 'ValueError: 2 not in list'],
  ['SortedList().append(1)', 'NotImplementedError: use ``sl.add(value)`` instead'],
  ['SortedSet([1]).remove(2)', 'KeyError: 2'],
  ['SortedDict().popitem()', "KeyError: 'popitem(): dictionary is empty'"],
  ['SortedDict().peekitem()', 'IndexError: list index out of range'],
])('%s raises', async (statement, message) => {
  expect((await runOne(inDef(statement), { language: 'py' })).message).toContain(message);
});

test('a value may be changed once it has been taken out', async () => {
  await printedBy([
    'scores = SortedList([score] for score in range(5000))',
    'for _ in range(3000): entry = scores.pop(1999); entry[0] += 10**6; scores.add(entry)',
    'assert all(entry in scores for entry in scores) and scores == sorted(scores)',
  ]);
});

test.each([
  ['adds and ranks', 'items = SortedList()', 'items.add(value); items.bisect_left(value)'],
  ['pops from the front', 'items = SortedList(values)', 'items.pop(0)'],
  ['successors', 'items = SortedSet(values)', 'next(items.irange(value))'],
])('100,000 %s take a tenth of the usual limit at most', async (_, setUp, step) => {
  await printedBy([
    'values = [i * 7919 % 100_003 for i in range(100_000)]',
    setUp,
    `for value in values: ${step}`,
  ]);
});
