import { parser } from '@lezer/python';
import type { Dialect } from '../../syntax/dialect.ts';
import { closest, isFunction, isList, type Node } from '../../syntax/tree.ts';
import observers from './observers.py?raw';
import { traps } from './traps.ts';

function scopeOf(name: Node): Node | undefined {
  const target = closest(name, ({ parent }) => !isList(parent!))!;
  const binder = target.parent!;
  const at = binder.children.indexOf(target);
  const enclosing = (node?: Node) => closest(node, (one) => isFunction(one) || !one.parent);
  const [before, after] = [binder.children.slice(0, at), binder.children.slice(at)].map((part) =>
    part.map(({ text }) => text),
  );

  if (/Definition$/.test(binder.type)) return enclosing(binder.parent);
  if (binder.type === 'ParamList') return before.at(-1) === '=' ? undefined : binder.parent;
  if (binder.type === 'AssignStatement') return after.includes('=') ? enclosing(binder) : undefined;
  if (binder.type === 'NamedExpression') return at === 0 ? enclosing(binder) : undefined;
  if (before.lastIndexOf('for') <= before.lastIndexOf('in')) return undefined;
  // A loop's variable outlives it, but is seldom meant to.
  return binder;
}

export const dialect: Dialect = {
  parse: (source) => parser.parse(source),
  tokenPrice: 2e4,
  hasBraces: false,
  scopeOf,
  and: 'and',
  or: 'or',
  not: 'not ',
  infinity: "float('inf')",
  literal: (value) =>
    JSON.stringify(value).replace(
      /"(?:[^"\\]|\\.)*"|\w+/g,
      (word) => ({ true: 'True', false: 'False', null: 'None' })[word] ?? word,
    ),
  length: (of) => `len(${of})`,
  last: (of) => `${of}[-1]`,
  equals: (a, b) => `${a} ${b === 'None' ? 'is' : '=='} ${b}`,
  differs: (a, b) => `${a} ${b === 'None' ? 'is not' : '!='} ${b}`,
  negation: (condition) =>
    condition.includes(' in ') ? condition.replace(' in ', ' not in ') : `not ${condition}`,
  either: (a, b) => `${a} or ${b}`,
  contains: (list, item) => `${item} in ${list}`,
  has: (set, item) => `${item} in ${set}`,
  guard: (condition, action) => `if ${condition}: ${action}`,
  choice: (condition, ifSo, ifNot) => `${ifSo} if ${condition} else ${ifNot}`,
  together: (targets, values) => `${targets.join(', ')} = ${values.join(', ')}`,
  extreme: (which) => which,
  sort: (list) => `${list}.sort()`,
  confusions: [
    '<, <=',
    '>, >=',
    '==, !=',
    'and, or',
    '+, -',
    '+=, -=',
    '|, &',
    '<<, >>',
    'True, False',
    'min, max',
    'popleft, pop',
    'append, appendleft',
    'any, all',
    'break, continue',
    'left, right',
    'in, not in',
    'is, is not',
    'add, remove',
    'bisect_left, bisect_right',
    'if, elif',
    '/, //',
    'floor, ceil',
    'append, extend',
    'if, while',
    '<, <=, >, >=, ==, !=',
    '=, +=, |=, ==',
    '+, *, |, ^',
    '//, %, *',
    '|=, &=, ^=',
    'is, ==',
    'list, set, tuple',
    'sum, max, len',
  ],
  wrappers: {
    container: ['list($)', '[row[:] for row in $]', 'set($)', 'tuple($)', '$[::-1]'],
    scalar: ['int($)', 'str($)', 'abs($)'],
  },
  undoings: [
    [/\.append\(.*/, '.pop()'],
    [/\.add\(/, '.remove('],
    [/= True$/, '= False'],
    [/= False$/, '= True'],
    [/(?<=\]) = .*/, ' = 0'],
    [/(?<=\]) = .*/, " = '.'"],
    [/\+=/, '-='],
    [/-=/, '+='],
    [/\|=/, '^='],
  ],
  observers,
  traps,
};
