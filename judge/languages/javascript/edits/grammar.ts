/** The node names and shapes of @lezer/javascript. */
import { parser } from '@lezer/javascript';
import type { Grammar } from '../../syntax/grammar.ts';
import type { Traits } from '../../syntax/traits.ts';
import {
  type Call,
  closest,
  type Node,
  sibling,
  splitAt,
  unwrapped,
  valuesIn,
} from '../../syntax/tree.ts';

const traits: Traits = {
  ignored:
    /Comment$|^Type(Annotation|ArgList|ParamList|AliasDeclaration)$|^(Interface|Import)Declaration$|^Decorator$/,
  block: /^(Block|Script)$/,
  function: /^(Function(Declaration|Expression)|ArrowFunction|MethodDeclaration)$/,
  params: /^ParamList$/,
  pattern: /Pattern$/,
  header: /^ParamList$/,
  statement: /Statement$|^VariableDeclaration$/,
  simple: /^ExpressionStatement$/,
  effect: /^ExpressionStatement$/,
  binding: /^VariableDeclaration$/,
  declaration: /^VariableDeclaration$/,
  control: /^(If|For|While|Do)Statement$/,
  loop: /^(For|While|Do)Statement$/,
  loopHead: /^(WhileStatement|ForSpec)$/,
  return: /^ReturnStatement$/,
  jump: /^(Break|Continue)Statement$/,
  value: /Expression$|String$|^(VariableName|Number|BooleanLiteral|null|this|ArrowFunction)$/,
  name: /^Variable(Name|Definition)$/,
  variable: /^VariableName$/,
  field: /^PropertyName$/,
  number: /^Number$/,
  string: /^String$/,
  nonNumeric: /String|Array|Object|New|Boolean|null/,
  list: /^Array(Expression|Pattern)$/,
  group: /^ParenthesizedExpression$/,
  call: /^CallExpression$/,
  access: /^MemberExpression$/,
  binary: /^BinaryExpression$/,
  unary: /^UnaryExpression$/,
  step: /^(Postfix|Unary)Expression$/,
  loose: /^(Binary|Conditional|Unary|Assignment)Expression$/,
  holder: /^(ArgList|ReturnStatement|Property|ConditionalExpression)$/,
  sequence: /^(ArgList|ParamList|ReturnStatement|ConditionalExpression)$/,
};

function callOf(node: Node): Call | undefined {
  if (!node.is.call && node.type !== 'NewExpression') return undefined;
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

function testsOf({ type, children }: Node): Node[] {
  if (type === 'ForSpec') return children.filter(({ is }) => is.binary).slice(0, 1);
  if (type === 'ConditionalExpression') return children.slice(0, 1).map(unwrapped);
  return children
    .filter(({ is }, at) => is.value && /^(if|while)$/.test(children[at - 1]?.type))
    .map(unwrapped);
}

function scopeOf(name: Node): Node | undefined {
  const binder = closest(name.parent, ({ type }) => !/Pattern/.test(type))!;
  if (name.type !== 'VariableDefinition' || binder.type === 'AssignmentExpression')
    return undefined;
  if (binder.text.startsWith('var '))
    return closest(binder, ({ is, parent }) => is.function || !parent);
  return closest(
    binder.parent,
    ({ is, type }) => is.function || is.block || type === 'ForStatement',
  );
}

export const grammar: Grammar = {
  parser,
  traits,
  callOf,
  indexingOf(node) {
    const index = node.is.access && node.text.endsWith(']') ? node.children.at(-2) : undefined;
    return index && { node, list: node.children[0], index };
  },
  assignmentOf(node) {
    if (node.type !== 'AssignmentExpression' || node.children.length !== 3) return undefined;
    const [target, operator, value] = node.children;
    return { node, target, operator, value };
  },
  sidesOf: (node) =>
    node.is.declaration || node.type === 'AssignmentExpression' ? splitAt(node, '=') : undefined,
  isAssigned: (value) => sibling(value, -1)?.text.endsWith('=') ?? false,
  testsOf,
  isPlainLoop: ({ type, children }) => type !== 'ForStatement' || children[1].type === 'ForSpec',
  nameOf: (fn) =>
    (fn.type.endsWith('Declaration')
      ? fn.children.find(({ is, type }) => is.name || type === 'PropertyDefinition')
      : sibling(fn, -2)
    )?.text,
  paramsOf: (fn) =>
    (fn.children.find(({ is }) => is.params)?.children ?? [])
      .filter((child) => child.is.name && sibling(child, -1)?.text !== '=')
      .map(({ text }) => text),
  scopeOf,
  initialOf: (name) => sibling(name, 2),
  isConstant: ({ parent }) => parent!.text.startsWith('const'),
  isIterated: (variable) => /^(in|of)$/.test(sibling(variable, -1)?.text ?? ''),
};
