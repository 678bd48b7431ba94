/** A source's names, conditions and places, from which edits are put together. */
import type { Edit, EditKind } from '../edit.ts';
import type { Dialect } from './dialect.ts';
import {
  allOf,
  asBinary,
  asCall,
  closest,
  covers,
  descendants,
  isFunction,
  isName,
  isValue,
  type Node,
  readTree,
  type Span,
  unwrapped,
  valuesIn,
} from './tree.ts';

export interface Variable {
  name: string;
  node: Node;
  scope: Node;
  /** Going by how it is used. */
  role: 'function' | 'container' | 'scalar';
  isRead: boolean;
}

/** A piece of the program that can be used elsewhere, wherever its names are known. */
export interface Phrase {
  text: string;
  line: number;
}

export interface Parsed {
  source: string;
  dialect: Dialect;
  nodes: Node[];
  /** The function that the judge calls. */
  main?: Node;
  /** A statement that is put in needs one, or else the next line could be read as more of it. */
  needsSemicolons: boolean;
}

/** Its `nodes` are those of one excerpt, which is the whole of a small program. */
export interface Outline extends Parsed {
  /** The excerpt's own. */
  text: string;
  variables: Variable[];
  names: Set<string>;
  /** Those in the excerpt and those around it, outermost first. */
  functions: Node[];
  /** The tests of `if`, `while`, `for` and conditional expressions. */
  conditions: Node[];
  /** Counts steps of work, and throws when too many have been taken. Whatever is not linear calls it. */
  spend(steps: number): void;
}

export function parse(source: string, dialect: Dialect, mainName?: string): Parsed {
  const nodes = readTree(dialect.parse(source), source);
  const main = nodes.find((node) => isFunction(node) && nameOf(node) === mainName);
  const needsSemicolons = /;[ \t]*$|^[ \t]*[[(]/m.test(source);
  return { source, dialect, nodes, main, needsSemicolons };
}

const within = ({ nodes }: Parsed, { order, size }: Node): Node[] =>
  nodes.slice(order, order + size);

export function outlineOf(parsed: Parsed, excerpt: Node[], spend: Outline['spend']): Outline {
  const nodes = excerpt.flatMap((piece) => within(parsed, piece));
  const around = new Set<Node>();
  for (const piece of excerpt)
    for (let node = piece.parent; node && !around.has(node); node = node.parent) around.add(node);
  const variables = variablesOf(parsed, nodes, around);
  const tests = [...around].flatMap(testsOf).filter((test) => nodes.includes(test));
  return {
    ...parsed,
    nodes,
    text: excerpt.map(({ text }) => text).join('\n'),
    variables,
    names: new Set(variables.map(({ name }) => name)),
    functions: [...around, ...nodes].filter(isFunction).sort((a, b) => a.order - b.order),
    conditions: [...tests, ...nodes.flatMap(testsOf)],
    spend,
  };
}

/** A name that is bound outside the excerpt is taken to be so where a scope around it first has it. */
function variablesOf(parsed: Parsed, nodes: Node[], around: Set<Node>): Variable[] {
  const inside = nodes.filter(isName);
  const outside = [...around]
    .filter((node) => isFunction(node) || !node.parent)
    .flatMap((scope) => {
      const wanted = new Set(inside.map(({ text }) => text));
      return within(parsed, scope).filter((node) => isName(node) && wanted.delete(node.text));
    });
  const names = [...new Set([...outside, ...inside])].sort((a, b) => a.order - b.order);
  const bindings = new Map(names.map((node) => [node, parsed.dialect.scopeOf(node)]));
  const uses = names.filter((node) => !bindings.get(node));
  return names.flatMap((node): Variable | [] => {
    const scope = bindings.get(node);
    if (!scope || node.text === 'self' || node.text === '_') return [];
    const own = uses.filter(({ text, from }) => text === node.text && covers(scope, from));
    return { name: node.text, node, scope, role: roleOf(node, own), isRead: own.length > 0 };
  });
}

/** A function's own name, or that of the variable that holds it. */
export function nameOf(node: Node): string | undefined {
  const siblings = node.parent?.children ?? [];
  const own = node.children.find((child) => isName(child) || child.type === 'PropertyDefinition');
  return (/Declaration|Definition/.test(node.type) ? own : siblings[siblings.indexOf(node) - 2])
    ?.text;
}

export const paramsOf = (node: Node): string[] =>
  (node.children.find(({ type }) => type === 'ParamList')?.children ?? [])
    .filter((child, at, all) => isName(child) && child.text !== 'self' && all[at - 1]?.text !== '=')
    .map(({ text }) => text);

function roleOf(binding: Node, uses: Node[]): Variable['role'] {
  const leads = (type: string) =>
    uses.some((use) => use.parent!.type === type && use.parent!.children[0] === use);
  if (isFunction(binding.parent!) || leads('CallExpression')) return 'function';
  const isGoneThrough = (use: Node) =>
    /^(in|of)$/.test(use.parent!.children[use.parent!.children.indexOf(use) - 1]?.text) ||
    /^(len|heap\w+)$/.test(
      asCall(use.parent!.parent ?? use)?.args[0] === use ? asCall(use.parent!.parent!)!.name : '',
    );
  return leads('MemberExpression') || uses.some(isGoneThrough) ? 'container' : 'scalar';
}

function testsOf(node: Node): Node[] {
  const { type, children } = node;
  if (type === 'ForSpec')
    return children.filter((child) => child.type === 'BinaryExpression').slice(0, 1);
  const afterKeyword = children.filter(
    (child, at) => isValue(child) && /^(if|elif|while)$/.test(children[at - 1]?.type),
  );
  const isCStyle = type === 'ConditionalExpression' && afterKeyword.length === 0;
  return (isCStyle ? children.slice(0, 1) : afterKeyword).map(unwrapped);
}

/** The parts of a condition that `and` and `or` join. */
export function clausesOf({ source }: Outline, condition: Node): Span[] {
  const joints: Span[] = [];
  (function find(node: Node): void {
    const binary = asBinary(node);
    // Lezer lets Python's `not` reach over the joints after it.
    if (node.type === 'UnaryExpression' && node.children[0].type === 'not') find(node.children[1]);
    if (!binary || !/^(&&|\|\||and|or)$/.test(binary.operator.text)) return;
    find(binary.left);
    joints.push(binary.operator);
    find(binary.right);
  })(condition);
  return [...joints, { from: condition.to }].map((joint, at) => {
    const start = joints[at - 1]?.to ?? condition.from;
    const raw = source.slice(start, joint.from);
    const from = start + raw.length - raw.trimStart().length;
    const line = condition.line + source.slice(condition.from, from).split('\n').length - 1;
    return { from, to: from + raw.trim().length, text: raw.trim(), line };
  });
}

/** The variables that have a value at a place, one for each name. */
export function knownAt({ variables, functions, spend }: Outline, at: number): Variable[] {
  spend(functions.length + 5 * variables.length);
  const innermost = functions.findLast(({ from, to }) => from < at && at < to);
  const known = variables.filter(({ node, scope, role }) => {
    if (!covers(scope, at)) return false;
    const binder = closest(node, ({ type }) =>
      /^(VariableDeclaration|AssignStatement)$/.test(type),
    );
    const isSibling =
      binder?.type === 'VariableDeclaration' &&
      node.to < at &&
      /,/.test(binder.text.slice(node.to - binder.from, at - binder.from));
    const readyAt = binder && covers(scope, binder.from) && !isSibling ? binder.to : node.to;
    return (
      role === 'function' ||
      /Comprehension|ArgList/.test(scope.type) ||
      readyAt <= at ||
      // An inner function may run after the variables below it have been set.
      (innermost !== undefined && innermost.order > scope.order)
    );
  });
  return [...new Map(known.map((variable) => [variable.name, variable])).values()];
}

const WORDS = /(?<![\w$.'"])[a-z_$][\w$]*/gi;

/** The program's own variables that a text names. */
export function namesIn({ names, spend }: Outline, text: string): string[] {
  spend(5 + text.length / 4);
  return [...new Set(text.match(WORDS))].filter((word) => names.has(word));
}

export const renamed = (text: string, to: Record<string, string>): string =>
  text.replace(WORDS, (word) => (Object.hasOwn(to, word) ? to[word] : word));

/** The first of each text. */
export const distinct = <T extends Phrase>(phrases: T[]): T[] =>
  [...new Map(phrases.toReversed().map((phrase) => [phrase.text, phrase])).values()].reverse();

/** It can be worked out twice with no effect. */
export const isPure = (node: Node): boolean =>
  !/\+\+|--|:=/.test(node.text) &&
  allOf(descendants(node), asCall).every(({ name }) => /^(len|abs|min|max|get|has)$/.test(name));

export const replacing = (span: Span, text: string, kind: EditKind, cost: number): Edit => ({
  splices: [{ from: span.from, to: span.to, text }],
  lines: [span.line],
  kind,
  cost,
});

/** In brackets, unless it binds as tightly as a name. */
export const tight = (node: Node): string =>
  /^(Binary|Conditional|Unary|Assignment)/.test(node.type) ? `(${node.text})` : node.text;

export const returnedValues = ({ nodes }: Outline, within?: Node): Node[] =>
  nodes
    .filter((node) => node.type === 'ReturnStatement' && closest(node, isFunction) === within)
    .flatMap((node) => valuesIn(node).slice(0, 1));
