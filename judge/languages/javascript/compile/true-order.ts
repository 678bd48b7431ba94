/**
 * Every stable sort gives the same result for a comparator that is a true order, and the engine's
 * own costs less than half the gas of V8's. This knows the usual ways of writing such a comparator.
 */
import type { AnyNode, Pattern } from 'acorn';
import { full } from 'acorn-walk';

/** The names that each of the two parameters binds. */
type Sides = [string[], string[]];

const POSITIONS = new Set(['start', 'end', 'loc', 'range', 'shorthand']);

export function isTrueOrder(comparator: AnyNode): boolean {
  if (!('params' in comparator) || comparator.params.length !== 2) return false;
  const { params, body } = comparator;
  const sides = params.map(namesBoundBy) as Sides;
  return !!sharedKey(params[0], params[1], sides) && !!firstKey([body], sides);
}

function namesBoundBy(pattern: Pattern): string[] {
  const names: string[] = [];
  // The walker takes a pattern for one only where it stands as one.
  const holder = { type: 'CatchClause', param: pattern, body: { type: 'EmptyStatement' } };
  full(holder as never, (node) => void (node.type === 'Identifier' && names.push(node.name)));
  return names;
}

/** If the code is a true order, the key that it goes by first. `rest` are the statements after it. */
function firstKey(
  [node, ...rest]: (AnyNode | null | undefined)[],
  sides: Sides,
): string | undefined {
  switch (node?.type) {
    case 'BlockStatement':
      return firstKey(node.body, sides);
    case 'ReturnStatement':
      return firstKey([node.argument], sides);
    case 'BinaryExpression':
      return node.operator === '-' ? sharedKey(node.left, node.right, sides) : undefined;
    case 'LogicalExpression':
      if (node.operator !== '||') return;
      // A chain as a whole is no single key, so it cannot pass for one after a test for a tie.
      return firstKey([node.left], sides) && firstKey([node.right], sides) && 'several';
    case 'CallExpression': {
      const { callee, arguments: args } = node;
      if (callee.type !== 'MemberExpression' || args.length !== 1) return;
      const isCompare =
        callee.property.type === 'Identifier' && callee.property.name === 'localeCompare';
      return isCompare ? sharedKey(callee.object, args[0], sides) : undefined;
    }
    case 'IfStatement':
    case 'ConditionalExpression': {
      const { test, consequent, alternate } = node;
      if (test.type !== 'BinaryExpression' || !/^[!=]==?$/.test(test.operator)) return;
      const branches = [
        firstKey([consequent], sides),
        firstKey(alternate ? [alternate] : rest, sides),
      ];
      const [ifTied, ifNot] = test.operator[0] === '=' ? branches : branches.reverse();
      const isSound = ifTied && ifNot && ifNot === sharedKey(test.left, test.right, sides);
      return isSound ? 'several' : undefined;
    }
  }
}

/** What the two have in common, if each does the same to a parameter of its own. */
function sharedKey(left: AnyNode, right: AnyNode, [a, b]: Sides): string | undefined {
  const key = keyOf(left, a, b) ?? keyOf(left, b, a);
  const other = keyOf(left, a, b) ? keyOf(right, b, a) : keyOf(right, a, b);
  return key === other ? key : undefined;
}

/** The code with the `own` names made anonymous, if it uses only those and changes nothing. */
function keyOf(root: AnyNode, own: string[], others: string[]): string | undefined {
  let usesOwn = false;
  let isPure = true;
  const text = JSON.stringify(root, function (this: { computed?: boolean }, field, value) {
    if (POSITIONS.has(field)) return undefined;
    if (typeof value === 'bigint') return `${value}`;
    isPure &&= !/^(Assignment|Update)Expression$/.test(value?.type) && value?.name !== 'random';
    const isLabel = this.computed === false && (field === 'property' || field === 'key');
    if (value?.type !== 'Identifier' || isLabel) return value;
    isPure &&= !others.includes(value.name);
    usesOwn ||= own.includes(value.name);
    return own.includes(value.name) ? own.indexOf(value.name) : value;
  });
  return usesOwn && isPure ? text : undefined;
}
