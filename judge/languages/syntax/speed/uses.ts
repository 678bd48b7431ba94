/** Where a variable or a field is bound, and what is done with it. */
import { type Parsed, within } from '../parsed.ts';
import { type Call, closest, covers, type Node, sibling } from '../tree.ts';
import type { Speed } from './speed.ts';

export interface Binding {
  name: Node;
  scope: Node;
  /** What follows its `=`. */
  initial?: Node;
  uses: Node[];
}

const isNamed = (node: Node, text: string): boolean =>
  node.text === text && !!(node.is.name || node.is.access);

/** A field counts as bound where it is first assigned. */
export function bindingOf(parsed: Parsed, use: Node): Binding | undefined {
  const { grammar, nodes } = parsed;
  const scopeOf = (node: Node) =>
    node.is.name ? grammar.scopeOf(node) : node.parent!.assignment?.target === node && nodes[0];
  const [found] = nodes
    .filter((node) => isNamed(node, use.text) && !node.indexing)
    .flatMap((name) => {
      const scope = scopeOf(name);
      return scope && covers(scope, use.from) ? { name, scope } : [];
    })
    .sort((a, b) => b.scope.order - a.scope.order);
  if (!found) return undefined;
  const { name, scope } = found;
  const hasInitial = sibling(name, 1)?.text === '=' && !name.parent!.is.params;
  return {
    ...found,
    initial: hasInitial ? sibling(name, 2) : undefined,
    uses: within(parsed, scope).filter((node) => node !== name && isNamed(node, use.text)),
  };
}

/** The call of a method of this very node. */
export function methodOn(node: Node): Call | undefined {
  const call = node.parent!.parent?.call;
  return call?.receiver === node ? call : undefined;
}

/** The variable is given another value here. */
export function isReplaced({ words }: Parsed, use: Node): boolean {
  const parent = use.parent!;
  return (
    parent.assignment?.target === use || !!(parent.is.step && words.signs.effect.test(parent.text))
  );
}

/** This use changes the variable, or a part of it. */
export function isChanged(parsed: Parsed, speed: Speed, use: Node): boolean {
  const parent = use.parent!;
  if (isReplaced(parsed, use) || speed.mutates.test(methodOn(use)?.name ?? '')) return true;
  return !!parent.is.access && parent.children[0] === use && isChanged(parsed, speed, parent);
}

/** The loops around a node in its own function, innermost first. */
export function loopsAround(node: Node): Node[] {
  const loop = closest(node.parent, ({ is }) => is.loop || is.function);
  return loop?.is.loop ? [loop, ...loopsAround(loop)] : [];
}

export const statementAround = (node: Node): Node | undefined =>
  closest(node, ({ is, parent }) => is.statement && (parent!.is.block || !is.declaration));

/** The variable is bound, or given another value, somewhere in `region`. */
export const isSetIn = (parsed: Parsed, region: Node, name: string): boolean =>
  within(parsed, region).some(
    (node) =>
      node.is.name &&
      node.text === name &&
      (isReplaced(parsed, node) || parsed.grammar.scopeOf(node)),
  );
