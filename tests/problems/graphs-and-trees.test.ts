import { expect, test } from 'vitest';
import { run } from '../../judge/judging/judge.ts';
import { solveWithEvidence } from '../../judge/problem/evidence.ts';
import { openPool } from '../support/judging.ts';
import { open } from '../support/problems.ts';

const pool = openPool();

async function ruling(id, input, output) {
  const { oracle } = await open(id);
  const { kind, why } = await oracle.check(
    await oracle.solve(JSON.stringify([input])),
    JSON.stringify(output),
  );
  return why ?? kind;
}

test.each([
  ['2\n2 2 1\n', 'right'],
  ['2 1 1 2', 'right'],
  ['1\n1 1 1\n', 'Squares 1 and 3 have the same label, but there is no way from 3 to 1.'],
  [
    '3\n1 2 3\n',
    'Squares 1 and 2 have different labels, but each can reach the other: 1 → 2, and 2 → 1.',
  ],
  ['3\n1 1 3\n', 'Your k is 3, but the town has 2 districts.'],
  ['2\n0 0 1\n', 'Square 1 has the label 0, but labels must be from 1 to your k, which is 2.'],
  ['2\n1 1 3\n', 'Square 3 has the label 3, but labels must be from 1 to your k, which is 2.'],
  ['2\n1 1 2 2\n', 'You printed 5 numbers, but k and a label for each square make 4.'],
  ['', 'You printed 0 numbers, but k and a label for each square make 4.'],
  ['2\n1 1.0 2\n', 'You printed 1.0, which is neither a count nor a label.'],
])('strong components printed as %j: %s', async (output, said) => {
  expect(await ruling('strong-components', '3 3\n1 2\n2 1\n2 3\n', output)).toBe(said);
});

test.each([
  ['0\n5\n2\n', 'right'],
  ['0 5', 'You printed 2 values for 3 towns.'],
  [
    '0 7 9',
    'For town 2 you printed 7, and the answer is 5. A quickest route to town 2 is 1 → 3 → 2, which takes 2 + 3 = 5.',
  ],
])('shortest routes printed as %j: %s', async (output, said) => {
  expect(await ruling('shortest-routes', '3 3\n1 2 7\n1 3 2\n3 2 3\n', output)).toBe(said);
});

test('a -1 is proved by a cycle that gains, or by a journey that loses 1', async () => {
  const { teaching } = await open('best-score-walk');
  const [endless, bounded] = [3, 2].map((gain) =>
    solveWithEvidence(teaching, [`3 3\n1 2 -2\n2 1 ${gain}\n2 3 1\n`]),
  );
  expect([endless.expected, bounded.expected]).toEqual(['-1\n', '-1\n']);
  expect(endless.conclusion).toMatch(/^Each round of (1 → 2 → 1|2 → 1 → 2) gains .* = 1\./);
  expect(bounded.conclusion).toContain('The journey 1 → 2 → 3 gains -2 + 1 = -1');
});

const RECURSIVE = {
  js: `const [n, ...parents] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
const children = Array.from({ length: n + 1 }, () => []);
parents.forEach((parent, at) => children[parent].push(at + 2));
const inside = [];
function count(v) {
  let all = 0;
  for (const child of children[v]) all += 1 + count(child);
  return (inside[v - 1] = all);
}
count(1);
console.log(inside.join(' '));`,
  py: `import sys
sys.setrecursionlimit(10**6)
n = int(input())
children = [[] for _ in range(n + 1)]
for at, parent in enumerate(input().split()):
    children[int(parent)].append(at + 2)
inside = [0] * (n + 1)
def count(v):
    inside[v] = sum(1 + count(child) for child in children[v])
    return inside[v]
count(1)
print(*inside[1:])`,
};

test.each(Object.entries(RECURSIVE))(
  'a recursion in %s gets to the end of the longest chain',
  async (language, source) => {
    const problem = await open('subtree-sizes');
    const chain = await problem.oracle.large
      .find(({ group }) => group === 'the longest chain')
      .make();
    const { cases } = await run({ problem, pool }, { source, language }, [chain]);
    expect(cases.map(({ verdict }) => verdict)).toEqual(['accepted']);
  },
);
