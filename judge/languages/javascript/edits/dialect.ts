import { parser } from '@lezer/javascript';
import type { Dialect } from '../../syntax/dialect.ts';
import { closest, isFunction, type Node } from '../../syntax/tree.ts';
import observers from './observers.txt?raw';
import { traps } from './traps.ts';

/** JavaScript reads as TypeScript does, apart from comparisons that look like type arguments. */
const PARSERS = { js: parser, ts: parser.configure({ dialect: 'ts' }) };

const TOKEN_PRICES = { js: 1.5e4, ts: 5e4 };

function scopeOf(name: Node): Node | undefined {
  const binder = closest(name.parent, ({ type }) => !/Pattern/.test(type))!;
  if (name.type !== 'VariableDefinition' || binder.type === 'AssignmentExpression')
    return undefined;
  if (binder.text.startsWith('var '))
    return closest(binder, (node) => isFunction(node) || !node.parent);
  return closest(
    binder.parent,
    (node) => isFunction(node) || /^(Block|ForStatement|Script)$/.test(node.type),
  );
}

export const dialectOf = (language: keyof typeof PARSERS): Dialect => ({
  parse: (source) => PARSERS[language].parse(source),
  tokenPrice: TOKEN_PRICES[language],
  hasBraces: true,
  scopeOf,
  and: '&&',
  or: '||',
  not: '!',
  infinity: 'Infinity',
  literal: (value) => JSON.stringify(value),
  length: (of) => `${of}.length`,
  last: (of) => `${of}.at(-1)`,
  equals: (a, b) => `${a} === ${b}`,
  differs: (a, b) => `${a} !== ${b}`,
  negation: (condition) => `!${condition.includes(' ') ? `(${condition})` : condition}`,
  either: (a, b) => `${a} || ${b}`,
  contains: (list, item) => `${list}.includes(${item})`,
  choice: (condition, ifSo, ifNot) => `${condition} ? ${ifSo} : ${ifNot}`,
  together: (targets, values) => `[${targets.join(', ')}] = [${values.join(', ')}]`,
  has: (set, item) => `${set}.has(${item})`,
  guard: (condition, action) => `if (${condition}) ${action}`,
  extreme: (which) => `Math.${which}`,
  sort: (list) => `${list}.sort((a, b) => a - b)`,
  confusions: [
    '<, <=',
    '>, >=',
    '===, !==',
    '==, !=',
    '&&, ||',
    '+, -',
    '++, --',
    '+=, -=',
    '|, &',
    '<<, >>',
    'true, false',
    'min, max',
    'shift, pop',
    'push, unshift',
    'floor, ceil, round',
    'some, every',
    'break, continue',
    'left, right',
    'length, size',
    'add, delete',
    'has, get',
    '??, ||',
    'in, of',
    'if, while',
    'var, let',
    'MinPriorityQueue, MaxPriorityQueue',
    'pushFront, pushBack',
    'popFront, popBack',
    'slice, splice',
    'indexOf, lastIndexOf',
    '<, <=, >, >=, ===, !==',
    '==, ===, <=, >=',
    '=, +=, |=, ===',
    '+, *, |, ^',
    '/, %, *',
    '|=, &=, ^=',
  ],
  wrappers: {
    container: ['[...$]', '$.map((row) => [...row])', 'new Set($)', '[...$].reverse()'],
    scalar: ['Math.floor($)', 'Number($)', 'Math.abs($)'],
  },
  undoings: [
    [/\.push\(.*/, '.pop()'],
    [/\.add\(/, '.delete('],
    [/= true$/, '= false'],
    [/= false$/, '= true'],
    [/(?<=\]) = .*/, ' = 0'],
    [/(?<=\]) = .*/, " = '.'"],
    [/\+\+/, '--'],
    [/--/, '++'],
    [/\+=/, '-='],
    [/\|=/, '^='],
  ],
  observers,
  traps,
});
