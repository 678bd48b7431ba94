/** A syntax tree as plain data. Lezer's grammars give like things like names, so one set of edits serves all. */
import type { Tree } from '@lezer/common';

export interface Span {
  from: number;
  to: number;
  text: string;
  line: number;
}

export interface Node extends Span {
  type: string;
  parent?: Node;
  children: Node[];
  /** Its place among all nodes. Its descendants come next. */
  order: number;
  /** How many nodes it is, with its descendants. */
  size: number;
}

/** No edit goes into a comment or a type. */
const IGNORED =
  /Comment$|^Type(Annotation|Def|ArgList|ParamList|AliasDeclaration)$|^(Interface|Import)(Declaration|Statement)$|^Decorator$/;

/** The type of a node that lies too deep, or lists too much, to be looked into. It has no children. */
export const UNREAD = 'Unread';

/** Passes over the tree recurse, and look through a node's siblings. */
const MOST = { depth: 120, children: 400 };

export const isBlock = ({ type }: Node): boolean => /^(Block|Body|Script)$/.test(type);

const isTooWide = (node: Node): boolean => node.children.length > MOST.children && !isBlock(node);

/** Every node, parents first. */
export function readTree(tree: Tree, source: string): Node[] {
  const nodes: Node[] = [];
  let [parent, line, counted]: [Node | undefined, number, number] = [undefined, 1, 0];
  let depth = 0;
  tree.iterate({
    enter({ name, from, to }) {
      if (IGNORED.test(name) || (parent && isTooWide(parent))) return false;
      for (; counted < from; counted++) if (source[counted] === '\n') line++;
      const text = source.slice(from, to).trimEnd();
      const node: Node = {
        type: name,
        from,
        to: from + text.length,
        text,
        line,
        parent,
        children: [],
        order: nodes.length,
        size: 1,
      };
      parent?.children.push(node);
      nodes.push(node);
      if (depth === MOST.depth) {
        node.type = UNREAD;
        return false;
      }
      [parent, depth] = [node, depth + 1];
    },
    leave() {
      const node = parent!;
      if (isTooWide(node)) {
        Object.assign(node, { type: UNREAD, children: [] });
        nodes.length = node.order + 1;
      }
      node.size = nodes.length - node.order;
      [parent, depth] = [node.parent, depth - 1];
    },
  });
  return nodes;
}

export const lastLineOf = ({ line, text }: Span): number => line + text.split('\n').length - 1;

export const covers = (outer: Span, at: number): boolean => outer.from <= at && at <= outer.to;

export function closest(
  node: Node | undefined,
  accepts: (node: Node) => boolean,
): Node | undefined {
  while (node && !accepts(node)) node = node.parent;
  return node;
}

export const descendants = (node: Node): Node[] => [node, ...node.children.flatMap(descendants)];

export const isFunction = ({ type }: Node): boolean =>
  /^(Function(Declaration|Definition|Expression)|ArrowFunction|MethodDeclaration|LambdaExpression)$/.test(
    type,
  );

export const isLoop = ({ type }: Node): boolean => /^(For|While|Do)Statement$/.test(type);

export const isStatement = ({ type }: Node): boolean =>
  /Statement$|^VariableDeclaration$/.test(type);

export const isList = ({ type }: Node): boolean =>
  /^(Array|Tuple)Expression$|^ArrayPattern$/.test(type);

export const isName = ({ type }: Node): boolean => /^Variable(Name|Definition)$/.test(type);

export const isValue = ({ type }: Node): boolean =>
  /Expression$|String$|^(VariableName|Number|Boolean|BooleanLiteral|None|null|this|ArrowFunction)$/.test(
    type,
  );

export const valuesIn = (node: Node): Node[] =>
  node.children.filter((child) => isValue(child) || isName(child));

export const unwrapped = (node: Node): Node =>
  node.type === 'ParenthesizedExpression' && valuesIn(node).length === 1
    ? unwrapped(valuesIn(node)[0])
    : node;

export interface Call {
  node: Node;
  /** The function's or the method's. */
  name: string;
  receiver?: Node;
  args: Node[];
}

export function asCall(node: Node): Call | undefined {
  if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return undefined;
  const [callee] = valuesIn(node);
  const list = node.children.at(-1)!;
  if (!callee || list.type !== 'ArgList') return undefined;
  const property = callee.type === 'MemberExpression' ? callee.children.at(-1)! : undefined;
  return {
    node,
    name: (property ?? callee).text,
    receiver: property && callee.children[0],
    args: valuesIn(list),
  };
}

export function asIndexing(node: Node): { node: Node; list: Node; index: Node } | undefined {
  if (node.type !== 'MemberExpression' || !node.text.endsWith(']')) return undefined;
  const last = node.children.at(-1)!;
  const index = last.type === 'Subscript' ? valuesIn(last)[0] : node.children.at(-2);
  return index && { node, list: node.children[0], index };
}

export function asBinary(
  node: Node,
): { node: Node; left: Node; operator: Span; right: Node } | undefined {
  if (node.type !== 'BinaryExpression' || node.children.length < 3) return undefined;
  const [left, ...middle] = node.children;
  const right = middle.pop()!;
  const operator = {
    ...middle[0],
    to: middle.at(-1)!.to,
    text: middle.map(({ text }) => text).join(' '),
  };
  return { node, left, operator, right };
}

export function asAssignment(
  node: Node,
): { node: Node; target: Node; operator: Node; value: Node } | undefined {
  if (
    !/^(AssignmentExpression|AssignStatement|UpdateStatement)$/.test(node.type) ||
    node.children.length !== 3
  )
    return undefined;
  const [target, operator, value] = node.children;
  return { node, target, operator, value };
}

/** The nodes that `read` makes something of. */
export const allOf = <T>(nodes: Node[], read: (node: Node) => T | undefined): T[] =>
  nodes.flatMap((node) => read(node) ?? []);
