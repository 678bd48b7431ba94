/** The node names and shapes of @lezer/python. */
import { parser } from '@lezer/python';
import type { Grammar } from '../../syntax/grammar.ts';
import type { Traits } from '../../syntax/traits.ts';
import {
  type Call,
  closest,
  type Indexing,
  type Node,
  sibling,
  splitAt,
  unwrapped,
  valuesIn,
} from '../../syntax/tree.ts';

const traits: Traits = {
  ignored: /^(Comment|TypeDef|TypeParamList|ImportStatement|Decorator)$/,
  block: /^(Body|Script)$/,
  function: /^(FunctionDefinition|LambdaExpression)$/,
  class: /^ClassDefinition$/,
  params: /^ParamList$/,
  header: /^ParamList$|Definition$/,
  comprehension: /Comprehension|^ArgList$/,
  statement: /Statement$/,
  simple: /^(Expression|Assign|Update)Statement$/,
  effect: /^ExpressionStatement$/,
  binding: /^AssignStatement$/,
  control: /^(If|For|While)Statement$/,
  loop: /^(For|While)Statement$/,
  loopHead: /^WhileStatement$/,
  return: /^ReturnStatement$/,
  jump: /^(Break|Continue)Statement$/,
  value: /Expression$|String$|^(VariableName|Number|Boolean|None)$/,
  name: /^VariableName$/,
  variable: /^VariableName$/,
  field: /^PropertyName$/,
  number: /^Number$/,
  string: /^String$/,
  nonNumeric: /String|Array|Tuple|Dictionary|Set|Boolean|None/,
  list: /^(Array|Tuple)Expression$/,
  group: /^ParenthesizedExpression$/,
  call: /^CallExpression$/,
  access: /^MemberExpression$/,
  subscript: /^Subscript$/,
  binary: /^BinaryExpression$/,
  unary: /^UnaryExpression$/,
  step: /^UnaryExpression$/,
  loose: /^(Binary|Conditional|Unary)Expression$/,
  holder: /^(ArgList|ReturnStatement|Subscript|Slice|ConditionalExpression)$/,
  sequence: /^(ArgList|ParamList|ConditionalExpression|(Return|Assign|For)Statement)$/,
};

function callOf(node: Node): Call | undefined {
  if (!node.is.call) return undefined;
  const [callee] = valuesIn(node);
  const list = node.children.at(-1)!;
  if (!callee || list.type !== 'ArgList') return undefined;
  const method = callee.is.access ? callee.children.at(-1) : undefined;
  return {
    node,
    name: (method ?? callee).text,
    receiver: method && callee.children[0],
    args: valuesIn(list),
  };
}

function indexingOf(node: Node): Indexing | undefined {
  if (!node.is.access || !node.text.endsWith(']')) return undefined;
  const last = node.children.at(-1)!;
  const index = last.is.subscript ? valuesIn(last)[0] : node.children.at(-2);
  return index && { node, list: node.children[0], index };
}

function isAssigned(value: Node): boolean {
  const { is, children } = value.parent!;
  return is.binding
    ? !children.some(({ text, from }) => text === '=' && from > value.from)
    : (sibling(value, -1)?.text.endsWith('=') ?? false);
}

function scopeOf(name: Node): Node | undefined {
  const target = closest(name, ({ parent }) => !parent!.is.list)!;
  const binder = target.parent!;
  const at = binder.children.indexOf(target);
  const enclosing = (node?: Node) => closest(node, (one) => one.is.function || !one.parent);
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

export const grammar: Grammar = {
  parser,
  traits,
  callOf,
  indexingOf,
  assignmentOf(node) {
    if (!/^(Assign|Update)Statement$/.test(node.type) || node.children.length !== 3)
      return undefined;
    const [target, operator, value] = node.children;
    return { node, target, operator, value };
  },
  sidesOf: (node) => (node.is.binding ? splitAt(node, '=') : undefined),
  isAssigned,
  testsOf: ({ children }) =>
    children
      .filter(({ is }, at) => is.value && /^(if|elif|while)$/.test(children[at - 1]?.type))
      .map(unwrapped),
  // The grammar lets `not` reach over the joints after it.
  jointsUnder: ({ is, children }) =>
    is.unary && children[0].type === 'not' ? children[1] : undefined,
  isPlainLoop: ({ type }) => type === 'WhileStatement',
  nameOf: (fn) =>
    (fn.type === 'FunctionDefinition' ? fn.children.find(({ is }) => is.name) : sibling(fn, -2))
      ?.text,
  paramsOf: (fn) =>
    (fn.children.find(({ is }) => is.params)?.children ?? [])
      .filter((child) => child.is.name && child.text !== 'self' && sibling(child, -1)?.text !== '=')
      .map(({ text }) => text),
  scopeOf,
  initialOf: (name) => sibling(name, 2),
  isConstant: () => false,
  isIterated: (variable) => sibling(variable, -1)?.text === 'in',
};
