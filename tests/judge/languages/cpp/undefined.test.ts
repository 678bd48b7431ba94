import { expect, test } from 'vitest';
import { runWhole } from './support.ts';

/** `five` and `zero` come from the input. Each fault stands on a line of its own. */
const FAULTS = [
  ['cout << items[five];', 'index 5 of a vector of 5 items'],
  ['cout << items[zero - 1];', 'index -1 of a vector of 5 items'],
  ['cout << string("abc")[five];', 'index 5 of a string of 3 items'],
  ['table[five][0] = 1;', 'index 5 of an array of 5 items'],
  ['{ int sized[five]; sized[five] = 1; }', 'outside the array'],
  ['{ int* block = new int[five]; block[five] = 1; }', 'Writes outside a block on the heap'],
  ['memset(table, 0, sizeof table + five);', 'Writes outside a global array'],
  ['cout << stack<int>().top();', 'an empty stack'],
  ['priority_queue<int>().pop();', 'an empty heap'],
  ['{ int* block = new int[five]; cout << max(1, block[five]); }', 'Reads outside a block'],
  [
    '{ vector<vector<int>> rows(1); auto& row = rows[0]; rows.resize(9); row.push_back(1); }',
    'has been freed',
  ],
  ['cout << unordered_map<int, int>().find(zero)->second;', 'points at no item'],
  ['{ set<int> one{1}; cout << *one.find(five); }', 'points at no item'],
  ['cout << none->next->val;', 'null pointer'],
  ['{ int& first = items[0]; items.resize(99); cout << first; }', 'has been freed'],
  ['{ auto* node = new Link; delete node; cout << node->val; }', 'has been freed'],
  ['cout << five / zero;', 'Divides 5 by zero'],
  ['cout << [&]() -> int { if (zero) return 1; }();', 'without returning a value'],
  ['{ int sum; for (int item : items) sum += item; cout << sum; }', 'never given a value'],
  ['{ int* block = new int[five]; cout << block[2]; }', 'never given a value'],
  [
    '{ vector<int> same(99); sort(same.begin(), same.end(), [](int a, int b) { return a <= b; }); }',
    'Use < and not <=',
  ],
  ['{ int best; if (five > best) best = five; cout << best; }', 'never given a value'],
  ['cout << items.at(five);', 'Uncaught out_of_range'],
  ['assert(five < 5);', 'Assertion failed: five < 5'],
];

const WRAPPING = [
  ['cout << 20000 * five * 100000;', '1410065408', '100000 × 100000 does not fit an int'],
  ['cout << (INT_MAX - 1 + five);', '-2147483645', '2147483646 + 5 does not fit an int'],
  ['cout << (1 << 8 * five);', '256', 'an int has 32 bits, and is shifted by 40'],
];

const LEAD = `#include <bits/stdc++.h>
using namespace std;
struct Link { int val = 0; Link* next = nullptr; } *none = new Link;
int table[5][5];
int main() { int which, five, zero; cin >> which >> five >> zero; vector<int> items(five, 1);`;

const ALL = [...FAULTS, ...WRAPPING].map(([code]) => code);
const SOURCE = `${LEAD}\n${ALL.map((code, at) => `if (which == ${at}) ${code}\n`).join('')}}`;

const lineOf = (code) => LEAD.split('\n').length + 1 + ALL.indexOf(code);
const run = (code) => runWhole(SOURCE, `${ALL.indexOf(code)} 5 0`);

test.each(FAULTS)('%s is an error on its line', async (code, message) => {
  expect((await run(code)).ending).toMatchObject({
    kind: 'threw',
    line: lineOf(code),
    message: expect.stringContaining(message),
  });
});

test.each(WRAPPING)(
  '%s wraps, and is noted in case the answer is wrong',
  async (code, printed, advice) => {
    expect(await run(code)).toMatchObject({
      printed,
      ending: { advice: `Line ${lineOf(code)}: ${advice}.` },
    });
  },
);

test('a run that meets none of them has nothing noted', async () => {
  expect((await run('none of them')).ending).toEqual({ kind: 'returned', value: '""' });
});
