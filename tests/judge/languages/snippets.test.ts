import { expect, test } from 'vitest';
import { compile } from '../../../judge/languages/programs.ts';
import { suppliedSnippets } from '../../../judge/languages/snippets.ts';
import { openPool } from '../../support/judging.ts';

const pool = openPool();

const JAVASCRIPT = (snippets) => `${snippets}
const [sets, sums] = [new DSU(8), new Fenwick(8)];
for (let line; (line = readline()); ) {
  const [kind, a, b, c] = line.split(' ');
  if (kind === 'unite') print(+sets.unite(+a, +b), sets.size[sets.find(+a)]);
  if (kind === 'add') sums.add(+a, +b);
  if (kind === 'range') print(sums.range(+a, +b));
  if (kind === 'power') print(String(modpow(+a, BigInt(b), +c)));
}`;

const PROGRAMS = {
  js: JAVASCRIPT,
  ts: JAVASCRIPT,
  py: (snippets) => `${snippets}
sets, sums = DSU(8), Fenwick(8)
for line in open(0):
    kind, a, b, c = line.split()
    a, b, c = int(a), int(b), int(c)
    if kind == 'unite': print(int(sets.unite(a, b)), sets.size[sets.find(a)])
    if kind == 'add': sums.add(a, b)
    if kind == 'range': print(sums.range(a, b))
    if kind == 'power': print(modpow(a, b, c))
`,
  cpp: (snippets) => `#include <bits/stdc++.h>
using namespace std;
${snippets}
int main() {
    DSU sets(8);
    Fenwick sums(8);
    string kind;
    for (long long a, b, c; cin >> kind >> a >> b >> c;) {
        if (kind == "unite") cout << sets.unite(a, b) << ' ' << sets.size[sets.find(a)] << '\\n';
        if (kind == "add") sums.add(a, b);
        if (kind == "range") cout << sums.range(a, b) << '\\n';
        if (kind == "power") cout << modpow(a, b, c) << '\\n';
    }
}`,
};

const POSITIONS = [1, 2, 3, 4, 5, 6, 7, 8];
const valueAt = (at) => (at === 3 ? -7 : at * 1e12);
const sumOf = (a, b) => POSITIONS.slice(a - 1, b).reduce((sum, at) => sum + valueAt(at), 0);

/** Each line of input, and what it prints. */
const STEPS = [
  ['unite 0 1 0', '1 2'],
  ['unite 2 3 0', '1 2'],
  ['unite 1 3 0', '1 4'],
  ['unite 4 5 0', '1 2'],
  ['unite 5 3 0', '1 6'],
  ['unite 2 4 0', '0 6'],
  ['unite 7 7 0', '0 1'],
  ...POSITIONS.map((at) => [`add ${at} ${valueAt(at)} 0`]),
  ...POSITIONS.flatMap((a) =>
    POSITIONS.slice(a - 1).map((b) => [`range ${a} ${b} 0`, sumOf(a, b)]),
  ),
  ['power 2 10 1000', 24],
  ['power -2 3 7', 6],
  ['power 0 0 5', 1],
  ['power 5 0 1', 0],
  // By Fermat: the inverse of 2, and an exponent past 2^53 that is 1 more than a multiple of p - 1.
  ['power 2 1000000005 1000000007', 500000004],
  ['power 999999999999 1000000006000000001 1000000007', 999999999999 % 1000000007],
];

test.each(Object.entries(PROGRAMS))('the snippets are right in %s', async (language, around) => {
  const snippets = suppliedSnippets(language);
  expect([...snippets.keys()]).toEqual(['dsu', 'fenwick', 'modpow']);
  const source = around([...snippets.values()].join('\n'));
  const program = await compile({ source, language }, { kind: 'stdio' }, { pool });
  const args = JSON.stringify([STEPS.map(([line]) => `${line}\n`).join('')]);
  const printed = STEPS.flatMap((step) => step.slice(1)).join('\n');
  const { ending } = await pool.run({ program, args, gasLimit: 1e9, isSuspect: true });
  expect(ending).toMatchObject({ kind: 'returned', value: JSON.stringify(`${printed}\n`) });
});
