import { expect, test } from 'vitest';
import { createRandom } from '../../../judge/base/random.ts';
import { isFair } from '../../../judge/problem/rules.ts';
import * as kit from '../../../problems/kit/index.ts';

const { character, choice, classCalls, functionCall, int, int32, list, ordinaryCases, tuple } = kit;

const direct = { solve: (...args) => ({ expected: JSON.stringify(args).length }) };
const taking = (shape) => functionCall('f', { value: shape }, int32());

function groupsOf(definition, options) {
  const groups = Object.entries(ordinaryCases(definition, { small: 50, items: 64, ...options }));
  return Object.fromEntries(groups.map(([name, make]) => [name, make(createRandom(name))]));
}

test.each([
  [
    'tuples',
    taking(list(tuple({ word: choice(['a', 'b']), at: kit.nullable(int(0, 99)) }), [0, 99])),
  ],
  [
    'rows of text',
    taking(kit.grid(character('.#'), { rows: [1, 9], columns: [1, 9], textRows: true })),
  ],
  ['a graph', taking(kit.graph([1, 99]))],
  ['a tree', taking(kit.tree(int(-9, 9), [0, 99]))],
  [
    'a class',
    classCalls('C', { params: {}, methods: { add: { params: { x: int(0, 9) } } }, calls: [1, 99] }),
  ],
  [
    'a layout',
    { kind: 'stdio', layout: kit.layoutOf('n / x[n]', { n: int(1, 99), x: int(1, 9) }) },
  ],
])('%s has edge, small and medium cases', (_name, calling) => {
  const definition = { calling, direct };
  const { edges, small, medium } = groupsOf(definition);
  expect([edges.length, small.length, medium.length]).toEqual([120, 50, 40]);
  expect([...edges, ...small, ...medium].filter((args) => !isFair(definition, args))).toEqual([]);
});

test('they touch the limits, grow, and keep the rules', () => {
  const sorted = (items) => items.toSorted((a, b) => a - b);
  const definition = {
    calling: taking(list(int(-1e9, 1e9), [0, 1e5])),
    rules: [{ text: 'It is sorted.', holds: (items) => `${items}` === `${sorted(items)}` }],
    direct,
  };
  const { edges, medium } = groupsOf(definition, {
    items: 400,
    adjust: ([items]) => [sorted(items)],
  });
  expect(edges).toEqual(expect.arrayContaining([[[]], [[-1e9]], [[1e9]]]));
  expect(medium.at(-1)[0].length).toBeGreaterThan(300);
  expect(groupsOf(definition).medium.length).toBeLessThan(20);
});
