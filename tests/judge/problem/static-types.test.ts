import { expect, test } from 'vitest';
import { widened } from '../../../judge/own/examples.ts';
import { readSignature } from '../../../judge/own/signature.ts';
import { checkResult } from '../../../judge/problem/arguments.ts';
import { classCalls, functionCall, untyped } from '../../../judge/problem/calling.ts';
import * as shapes from '../../../judge/problem/shapes/shape.ts';
import { staticTypeOf } from '../../../judge/problem/shapes/static-type.ts';

const { character, float, grid, int, int32, int64, list, nullable, text, tuple, uint32 } = shapes;

function show(shape) {
  const { base, depth, isNullable } = staticTypeOf(shape);
  return base + '[]'.repeat(depth) + (isNullable ? '?' : '');
}

const typesOf = ({ params, returns }) => [...Object.values(params), returns].map(show).join(' ');

const size = { rows: [1, 9], columns: [1, 9] };

test.each([
  ['int32', int(-(2 ** 31), 2 ** 31 - 1)],
  ['int64', int(0, 2 ** 31)],
  ['int64', int(0, 1e18)],
  ['uint32', uint32()],
  ['char[][]', grid(character('01'), size)],
  ['string[]', grid(character('01'), { ...size, textRows: true })],
  ['string[]', list(text('01', [1, 1]))],
  ['int32[][]', list(tuple({ start: int(0, 9), end: int(0, 9) }))],
  ['int64[]', tuple({ node: int(0, 9), weight: int64() })],
  ['double[]', tuple({ node: int(0, 9), weight: float() })],
  ['any[]', tuple({ node: int(0, 9), name: text() })],
  ['ListNode[]', list(shapes.chain())],
  ['TreeNode', shapes.nodeOfTree()],
  ['Node', shapes.network([0, 9])],
  ['string?', nullable(text())],
])('%s (%#)', (type, shape) => expect(show(shape)).toBe(type));

test('an answer must fit its type', () => {
  const complaint = (returns, answer) => checkResult(functionCall('f', {}, returns), [], answer);
  expect(complaint(list(int32()), [1, 2 ** 31])).toBe(
    'answer[1] must be of the type int32, but is 2147483648.',
  );
  expect(complaint(uint32(), -1)).toContain('uint32');
  expect(complaint(int64(), 2 ** 53)).toContain('int64');
  expect(complaint(grid(character(), size), [['ab']])).toContain('answer[0][0]');
  expect(complaint(list(int64()), [2 ** 31])).toBeUndefined();
  const calling = classCalls('C', {
    params: {},
    methods: { get: { params: {}, returns: int32() } },
  });
  expect(checkResult(calling, [['C', 'get']], [null, 0.5])).toContain('answer[1]');
});

test('an interpreter is told of no type and no layout, and loses no parameter', () => {
  expect(JSON.stringify(untyped(functionCall('f', { type: character('a') }, int32())))).toBe(
    JSON.stringify(functionCall('f', { type: text('a', [1, 1]) }, int())),
  );
  expect(JSON.stringify(untyped({ kind: 'stdio', layout: {} }))).toBe('{"kind":"stdio"}');
});

test.each([
  ['f(a: int[], b: char[][], c: string): int', 'c.length == 1', 'int32[] char[][] string int32'],
  ['f(a: long[], b: float): long', '1 <= a[i] <= 9', 'int64[] double int64'],
  ['f(a: int, b: int): boolean', '1 <= a <= 10^18\n1 <= b', 'int64 int32 boolean'],
])('an own problem %s has static types', (signature, limits, types) => {
  expect(typesOf(readSignature(signature, limits))).toBe(types);
});

test('a long keeps its limits, and an example can show that an int is one', () => {
  expect(readSignature('f(a: long[]): int', '1 <= a[i] <= 9').params.a.item.range).toEqual([1, 9]);
  const calling = readSignature('f(a: int[], b: int): int', '');
  expect(typesOf(widened(calling, [{ args: [[1, 2 ** 31], 1], expected: 1e12 }]))).toBe(
    'int64[] int32 int64',
  );
});

test('an integer with no limits must state its width', () => {
  const complaint = (returns) => checkResult(functionCall('f', {}, list(returns)), [], [1]);
  expect(complaint(int())).toBe('answer[0] is an integer of unknown width.');
  expect([int32(), int(0, 9)].map(complaint)).toEqual([undefined, undefined]);
});
