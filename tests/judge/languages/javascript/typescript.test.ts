import { expect, test } from 'vitest';
import { inFunction, oneCaseRunner, openPool } from '../../../support/judging.ts';

const pool = openPool();
const runOne = (source) => oneCaseRunner(pool)(source, { language: 'ts' });

test.each([
  ['a cast before a comparison', '', 'const n: unknown = 1; return (n as number < 5) ? 2 : 0;'],
  [
    'fields in the order written',
    'class Box { size = 2; #cells = new Array(this.size); count() { return this.#cells.length; } }',
    'return new Box().count();',
  ],
  [
    'a field that reads a parameter property',
    'class Box { twice = this.size * 2; constructor(private size: number) {} }',
    'return new Box(1).twice;',
  ],
  [
    'a namespace and an enum',
    'namespace Lock { export const enum Turn { Up = 1, Down } }',
    'return Lock.Turn.Down;',
  ],
  ['sloppy code', '', 'undeclared = 2; return undeclared satisfies number;'],
])('%s works as under tsc', async (_, before, body) => {
  expect(await runOne(`${before}\n${inFunction(body)}`)).toMatchObject({ verdict: 'accepted' });
});

test('"use strict" holds beside optional chaining', async () => {
  const source = `'use strict';\n${inFunction('undeclared = deadends?.length; return 2;')}`;
  expect(await runOne(source)).toMatchObject({ error: 'ReferenceError', line: 3 });
});

test('an error keeps its line below types that vanish and code that grows', async () => {
  const types = 'interface A {\n  a: number;\n}\n\nenum B { X, Y }\ntype C =\n  | 1\n  | 2;\n';
  expect(
    await runOne(`${types}${inFunction('const a: A = null; if (1) { a.a++; }')}`),
  ).toMatchObject({ line: 10 });
});
