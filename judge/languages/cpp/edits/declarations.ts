/** Where a name is declared, and what is written with it there. */
import { closest, covers, descendants, type Node } from '../../syntax/tree.ts';

export const isDefinition = ({ type }: Node): boolean => type === 'VariableDefinition';

/** The declaration, parameter, function or loop that introduces a name. */
export const binderOf = (name: Node): Node =>
  closest(name.parent, ({ type }) => !type.endsWith('Declarator'))!;

/** The name with all that belongs to it alone: its stars, its lengths and its first value. */
export function declaratorOf(name: Node): Node {
  const binder = binderOf(name);
  return closest(name, ({ parent }) => parent === binder)!;
}

/** The declarators around a name, innermost first. */
export function layersOf(name: Node): string[] {
  const layers = [];
  for (let node = name.parent!; node.type.endsWith('Declarator'); node = node.parent!)
    layers.push(node.type.replace('Declarator', ''));
  return layers;
}

export const typeNodeOf = (binder: Node): Node | undefined =>
  binder.children.find(({ type }) => type === 'Type');

export const isMarked = (binder: Node, word: RegExp): boolean =>
  binder.children.some(({ type }) => word.test(type));

export const isConstant = (name: Node): boolean =>
  binderOf(name).type === 'Define' || isMarked(binderOf(name), /^const(expr)?$/);

/** What follows the `=`, or the braces. */
export function initialOf(name: Node): Node | undefined {
  const { type, children } = declaratorOf(name);
  return type === 'InitDeclarator' && children.at(-1)!.is.value ? children.at(-1) : undefined;
}

/** What a loop goes through. */
export const rangeOf = (loop: Node): Node | undefined =>
  loop.type === 'ForRangeLoop' ? loop.children.at(-3) : undefined;

const SCOPES = /^(Members|CompoundStatement|(If|For|While|Switch)Statement|CatchClause)$/;

export function scopeOf(name: Node): Node | undefined {
  if (!isDefinition(name)) return undefined;
  const binder = binderOf(name);
  if (binder.type === 'ForRangeLoop') return binder;
  // The parameters of a function that is only declared are known nowhere.
  const owner = closest(
    binder.parent,
    ({ type, is, parent }) =>
      SCOPES.test(type) || is.function || is.loop || type === 'Declaration' || !parent,
  );
  return owner ?? binder;
}

export const rootOf = (node: Node): Node => closest(node, ({ parent }) => !parent)!;

const DEFINITIONS = new WeakMap<Node, Map<string, Node[]>>();

/** The innermost declaration of this name that is in force there. */
export function definitionAt(place: Node, name: string): Node | undefined {
  const root = rootOf(place);
  if (!DEFINITIONS.has(root)) {
    const byName = new Map<string, Node[]>();
    for (const node of descendants(root).filter(isDefinition)) {
      if (!byName.has(node.text)) byName.set(node.text, []);
      byName.get(node.text)!.push(node);
    }
    DEFINITIONS.set(root, byName);
  }
  const known = (DEFINITIONS.get(root)!.get(name) ?? []).filter((node) =>
    covers(scopeOf(node)!, place.from),
  );
  return (
    known.findLast(({ from }) => from < place.from) ??
    known.find((node) => scopeOf(node)!.type === 'Members')
  );
}

/** A function's declarator, which holds its parameters. */
export function headOf(fn: Node): Node | undefined {
  let node: Node | undefined = fn;
  while (node && !node.type.endsWith('FunctionDeclarator'))
    node = node.children.find(({ type }) => type.endsWith('Declarator'));
  return node;
}

/** But for a lambda's own self. */
export const paramsOf = (fn: Node): Node[] =>
  (headOf(fn)?.children.find(({ is }) => is.params)?.children ?? [])
    .filter(({ text }, at) => at !== 1 || !/^(const )?auto ?&*\s*(self|dfs|go|f|rec)$/.test(text))
    .flatMap((param) => descendants(param).find(isDefinition) ?? []);

/** Its type is deduced from its first `return`. */
export const hasDeducedResult = (fn: Node): boolean =>
  !typeNodeOf(headOf(fn) ?? fn) && (typeNodeOf(fn)?.text ?? 'auto') === 'auto';
