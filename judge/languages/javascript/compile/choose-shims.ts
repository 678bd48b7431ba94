import type { AnyNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { ShimName } from '../sandbox/shims.ts';
import { isTrueOrder } from './true-order.ts';

const SORTS: unknown[] = ['sort', 'toSorted'];
const LAZY_HELPERS = ['map', 'filter', 'take', 'drop', 'flatMap'];
const ITERATOR_SOURCES = ['values', 'keys', 'entries', 'matchAll', 'iterator', 'Iterator', '*'];

/** The shims for the built-ins that the code names. */
export function chooseShims(tree: Program): ShimName[] {
  const names = new Set<unknown>();
  fullAncestor(tree, (node, _state, ancestors) => {
    for (const name of namesIn(node))
      if (!SORTS.includes(name) || !sortsAlike(node, ancestors.at(-2) as AnyNode)) names.add(name);
  });
  const any = (wanted: unknown[]) => wanted.some((name) => names.has(name));
  const needs: Record<ShimName, boolean> = {
    sort: any(SORTS),
    iteratorHelpers: any(LAZY_HELPERS) && any(ITERATOR_SOURCES),
    bigInt: names.has('asUintN'),
    localeCompare: any(['localeCompare', 'Intl']),
    localeString: any(['toLocaleString', 'Intl']),
    intl: names.has('Intl'),
    logarithms: names.has('Math') && any(['log', 'log10', 'exp']),
    rangeError: names.has('RangeError'),
  };
  return (Object.keys(needs) as ShimName[]).filter((name) => needs[name]);
}

/** The words by which a node may reach a built-in. A generator counts as `*`. */
function namesIn(node: AnyNode): unknown[] {
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'Literal') return [node.value];
  if (node.type === 'ObjectPattern')
    return node.properties.flatMap((property) => ('key' in property ? namesIn(property.key) : []));
  if (node.type !== 'MemberExpression') return 'generator' in node && node.generator ? ['*'] : [];
  // `Object.keys` and its like give arrays, and `console.log` is no logarithm.
  const isAnother =
    node.object.type === 'Identifier' && ['Object', 'console'].includes(node.object.name);
  return isAnother ? [] : namesIn(node.property);
}

/** Whether `method` is called at once, in a way that gives one result on every engine. */
function sortsAlike(method: AnyNode, parent: AnyNode): boolean {
  if (parent.type !== 'CallExpression' || parent.callee !== method) return false;
  return parent.arguments.length === 0 || isTrueOrder(parent.arguments[0]);
}
