import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { starterOf } from '../../../judge/languages/starters.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import { check, describe as rulesOf, smaller } from '../../../judge/problem/shapes/dispatch.ts';
import {
  boolean,
  chain,
  character,
  choice,
  float,
  graph,
  grid,
  int,
  LETTERS,
  list,
  nullable,
  text,
  tree,
  tuple,
} from '../../../judge/problem/shapes/shape.ts';

const sides = { rows: [1, 9], columns: [1, 9] };
const MIXED = tuple({ name: text(LETTERS, [1, 9]), score: float(0, 9), done: boolean() });

/**
 * Each row has a shape, a pattern that the JSON of any valid value matches, and then as JSON: a valid
 * value, the simplest one, and some that only just miss.
 */
describe.each([
  ['int', int(-9, -2), /^-[2-9]$/, '-7 -2 -1 -10 -2.5 "-3" [-3]'],
  ['float', float(0.5, 9), /^\d(\.\d+)?$/, '7.125 1 0.4 9.01 "2" null'],
  ['boolean', boolean(), /^(true|false)$/, 'true false 0 1 "true" null'],
  ['text', text(LETTERS, [1, 9]), /^"[a-z]{1,9}"$/, '"zebra" "a" "" "Zebra" "abcdefghij" ["a"]'],
  ['choice', choice(['up', 'down']), /^"(up|down)"$/, '"down" "up" "Up" "" ["up"] 0'],
  ['nullable', nullable(int(1, 9)), /^(null|[1-9])$/, '7 null 0 "null" [] false'],
  [
    'list',
    list(int(0, 9), [1, 9], { distinct: true }),
    /^\[\d(,\d){0,8}\]$/,
    '[4,7,1] [0] [] [4,4] [10] [null] 4 [0,1,2,3,4,5,6,7,8,9]',
  ],
  [
    'tuple',
    tuple({ a: int(0, 9), b: int(1, 9) }),
    /^\[\d,[1-9]\]$/,
    '[5,5] [0,1] [5,0] [5] [5,5,5] {"a":5,"b":5}',
  ],
  [
    'tuple of mixed fields',
    MIXED,
    /^\["[a-z]+",\d[\d.e-]*,(true|false)\]$/,
    '["kim",2.5,true] ["a",0,false] ["kim","kim","kim"] [2.5,"kim",true] ["kim",2.5,1]',
  ],
  [
    'grid',
    grid(int(0, 1), { ...sides, cells: [2, 81] }),
    /^\[(\[[01,]+\],?)+\]$/,
    '[[1],[1],[0]] [[0],[0]] [[1]] [[1],[1,0]] [[1],[2]] [[],[]] [1,0] ["1","0"]',
  ],
  [
    'square',
    grid(int(0, 1), { ...sides, square: true }),
    /^\[(\[[01,]+\],?)+\]$/,
    '[[1,0],[0,1]] [[0]] [[1,0]] [[1,0],[1]] []',
  ],
  [
    'text rows',
    grid(character('.#'), { ...sides, textRows: true }),
    /^\[("[.#]+",?)+\]$/,
    '["#.","##"] ["."] ["#.","#"] ["#x"] [["#"]] [""]',
  ],
  [
    'graph',
    graph([1, 9]),
    /^\[(\[[\d,]*\],?)+\]$/,
    '[[2,1],[0,2],[0,1]] [[]] [] [[0]] [[1],[]] [[],[]] [[1,1],[0]] [[2],[0]]',
  ],
  [
    'chain',
    chain(int(-9, 9), [1, 3]),
    /^\[(-?\d,?){1,3}\]$/,
    '[3,-4,3] [0] [] [1,2,3,4] [1,null] [10] null',
  ],
  [
    'tree',
    tree(int(-9, 9), [1, 4]),
    /^\[-?\d(,(-?\d|null))*\]$/,
    '[3,null,-4,5] [0] [] [null,1] [1,null,null,2] [10] [1,2,3,4,5] [1,"2"] null',
  ],
])('%s', (_, shape, pattern, values) => {
  const [value, simplest, ...misses] = values.split(' ').map((one) => JSON.parse(one));

  test('any way of shrinking ends at the simplest value, and changes no input', () => {
    const property = fc.property(fc.infiniteStream(fc.nat()), (choices) => {
      for (let current = value; ;) {
        const before = JSON.stringify(current);
        const steps = [...smaller(shape, current)].filter(
          (step) => !check(shape, step, 'x') && JSON.stringify(step) !== before,
        );
        expect(JSON.stringify(current)).toBe(before);
        if (steps.length === 0) return void expect(current).toEqual(simplest);
        current = steps[choices.next().value % steps.length];
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('a near miss gets a sentence that names it', () => {
    expect(check(shape, value, 'x')).toBeUndefined();
    for (const miss of misses)
      expect(check(shape, miss, 'x'), JSON.stringify(miss)).toMatch(/^x.*\.$/s);
  });

  test('any JSON is either valid or gets a sentence that names it', () => {
    const property = fc.property(fc.oneof(fc.jsonValue(), fc.array(fc.jsonValue())), (any) => {
      const complaint = check(shape, any, 'x');
      if (complaint === undefined) expect(JSON.stringify(any)).toMatch(pattern);
      else expect(complaint).toMatch(/^x.*\.$/s);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test.each([
  ['float', float(0.5, 9), 'number', ['`x` is a number from 0.5 to 9.']],
  ['boolean', boolean(), 'boolean', ['`x` is true or false.']],
  [
    'nullable',
    nullable(int(1, 9)),
    'number | null',
    ['`x` may be null.', '`x` is an integer from 1 to 9.'],
  ],
  [
    'list of nullables',
    list(nullable(boolean()), [0, 2]),
    '(boolean | null)[]',
    ['`x` has 0 to 2 items.', '`x[i]` may be null.', '`x[i]` is true or false.'],
  ],
  [
    'chain',
    chain(int(0, 1), [0, 5]),
    'ListNode | null',
    [
      '`x` is a linked list of 0 to 5 nodes, written as a list of its values.',
      '`node.val` is 0 or 1.',
    ],
  ],
  [
    'tree',
    tree(int(0, 1), [0, 5]),
    'TreeNode | null',
    [expect.stringContaining('`x` is a binary tree of 0 to 5 nodes'), '`node.val` is 0 or 1.'],
  ],
  [
    'tuple of mixed fields',
    MIXED,
    '[string, number, boolean]',
    [
      '`x` is `[name, score, done]`.',
      '`name` is a string of 1 to 9 lower-case letters.',
      '`score` is a number from 0 to 9.',
      '`done` is true or false.',
    ],
  ],
])('a %s has its type and its rules', (_, shape, type, rules) => {
  expect(starterOf(functionCall('f', { x: shape }, shape), 'ts')).toContain(
    `f(x: ${type}): ${type} {`,
  );
  expect(rulesOf(shape, 'x')).toEqual(rules);
});
