/** The node names and shapes of ../tree/. */
import type { Grammar } from '../../syntax/grammar.ts';
import type { Traits } from '../../syntax/traits.ts';
import { type Call, type Node, sibling, unwrapped, valuesIn } from '../../syntax/tree.ts';
import { treeOf } from '../tree/tree.ts';
import { headOf, initialOf, isConstant, paramsOf, rangeOf, scopeOf } from './declarations.ts';
import { types } from './types.ts';

const traits: Traits = {
  ignored:
    /^(Equals|TypeArgument|Macro|TypeDefinition|(Using|Alias|StaticAssert)Declaration|TemplateParameterList)$/,
  // Statements stand only in functions, so neither a class nor the whole source is one.
  block: /^CompoundStatement$/,
  function: /^(FunctionDefinition|LambdaExpression)$/,
  params: /^ParameterList$/,
  header: /^(ScopedIdentifier|LambdaCaptureSpecifier|FunctionDeclarator)$/,
  statement: /^(?!Compound|Case|Labeled).*Statement$|^(Declaration|ForRangeLoop|MacroLoop)$/,
  simple: /^ExpressionStatement$/,
  effect: /^ExpressionStatement$/,
  binding: /^Declaration$/,
  declaration: /^Declaration$/,
  control: /^(If|For|While|Do)Statement$|Loop$/,
  loop: /^(For|While|Do)Statement$|Loop$/,
  loopHead: /^(WhileStatement|ForTest)$/,
  return: /^ReturnStatement$/,
  jump: /^(Break|Continue)Statement$/,
  value:
    /Expression$|String$|^(VariableName|ScopedIdentifier|Number|CharLiteral|True|False|nullptr|NULL|this|InitializerList)$/,
  name: /^Variable(Name|Definition)$/,
  variable: /^VariableName$/,
  field: /^PropertyName$/,
  number: /^Number$/,
  string: /^(String|CharLiteral)$/,
  nonNumeric: /String|List|New|True|False|null|NULL/,
  list: /^InitializerList$/,
  group: /^ParenthesizedExpression$/,
  call: /^CallExpression$/,
  access: /^(Member|Subscript)Expression$/,
  binary: /^BinaryExpression$/,
  unary: /^UnaryExpression$/,
  step: /^UpdateExpression$/,
  loose: /^(Binary|Conditional|Unary|Assignment|Comma)Expression$/,
  holder: /^(ArgList|ReturnStatement|(Conditional|Output)Expression|ArrayDeclarator|MacroHead)$/,
  sequence: /^(ArgList|ConditionalExpression|StructuredBindingDeclarator)$/,
};

function callOf(node: Node): Call | undefined {
  const [callee, list] = node.children;
  if (!node.is.call || list?.type !== 'ArgList') return undefined;
  const isMethod = callee.type === 'MemberExpression';
  const { text } = isMethod ? callee.children.at(-1)! : callee;
  return {
    node,
    name: text.replace(/<.*>/s, '').replace(/^.*::/s, ''),
    receiver: isMethod ? callee.children[0] : undefined,
    args: valuesIn(list),
  };
}

/** It holds a test that the program makes as it runs. */
export const isTesting = ({ type, parent }: Node): boolean =>
  type === 'ForTest' ||
  (type === 'ConditionClause' && !/^(switch|if\s+constexpr)\b/.test(parent!.text));

function testsOf(node: Node): Node[] {
  if (isTesting(node)) return valuesIn(node).slice(-1);
  return node.type === 'ConditionalExpression' ? node.children.slice(0, 1).map(unwrapped) : [];
}

export const grammar: Grammar = {
  parser: { parse: treeOf },
  traits,
  types,
  callOf,
  indexingOf(node) {
    const [list, , index] = node.children;
    return node.type === 'SubscriptExpression' && index ? { node, list, index } : undefined;
  },
  assignmentOf(node) {
    if (node.type !== 'AssignmentExpression' || node.children.length !== 3) return undefined;
    const [target, operator, value] = node.children;
    return { node, target, operator, value };
  },
  sidesOf: ({ assignment }) =>
    assignment?.operator.text === '=' ? [[assignment.target], [assignment.value]] : undefined,
  isAssigned: (value) =>
    value.parent!.type === 'InitDeclarator' || value.parent!.assignment?.value === value,
  testsOf,
  // A loop over a range keeps a place that no variable shows, and a macro may.
  isPlainLoop: ({ type }) => type.endsWith('Statement'),
  nameOf: (fn) =>
    (fn.type === 'LambdaExpression' ? sibling(fn, -1) : headOf(fn)?.children[0])?.text,
  paramsOf: (fn) => paramsOf(fn).map(({ text }) => text),
  scopeOf,
  initialOf,
  isConstant,
  isIterated: (variable) => rangeOf(variable.parent!) === variable,
};
