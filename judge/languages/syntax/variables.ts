/** A program's variables, and what each seems to be for. */
import { type Parsed, within } from './parsed.ts';
import type { Trait } from './traits.ts';
import { covers, type Node, sibling } from './tree.ts';

export interface Variable {
  name: string;
  node: Node;
  scope: Node;
  /** Going by its type, or else by how it is used. An object, such as a pointer, has no length. */
  role: 'function' | 'container' | 'scalar' | 'object';
  type?: string;
  isRead: boolean;
}

/** As far as their types are known, the one could be written for the other. */
export const areOfAKind = (a: Variable, b: Variable): boolean =>
  !a.type || !b.type || a.type === b.type || (a.role === b.role && /scalar|function/.test(a.role));

/** A name that is bound outside `nodes` is taken to be so where a scope `around` them first has it. */
export function variablesOf(parsed: Parsed, nodes: Node[], around: Set<Node>): Variable[] {
  const inside = nodes.filter(({ is }) => is.name);
  const outside = [...around]
    .filter((node) => node.is.function || !node.parent)
    .flatMap((scope) => {
      const wanted = new Set(inside.map(({ text }) => text));
      return within(parsed, scope).filter((node) => node.is.name && wanted.delete(node.text));
    });
  const names = [...new Set([...outside, ...inside])].sort((a, b) => a.order - b.order);
  const bindings = new Map(names.map((node) => [node, parsed.grammar.scopeOf(node)]));
  const uses = names.filter((node) => !bindings.get(node));
  return names.flatMap((node): Variable | [] => {
    const scope = bindings.get(node);
    if (!scope || parsed.words.placeholders.includes(node.text)) return [];
    const own = uses.filter(({ text, from }) => text === node.text && covers(scope, from));
    const { types } = parsed.grammar;
    const type = types?.of(node);
    return {
      name: node.text,
      node,
      scope,
      role: type ? types!.roleOf(type) : roleOf(parsed, node, own),
      type,
      isRead: own.length > 0,
    };
  });
}

function roleOf({ grammar, words }: Parsed, binding: Node, uses: Node[]): Variable['role'] {
  const leads = (trait: Trait) =>
    uses.some((use) => use.parent!.is[trait] && use.parent!.children[0] === use);
  const isGivenFunction = sibling(binding, 1)?.text === '=' && sibling(binding, 2)?.is.function;
  if (binding.parent!.is.function || isGivenFunction || leads('call')) return 'function';
  function isUsedAsList(use: Node): boolean {
    const call = use.parent!.parent?.call;
    return grammar.isIterated(use) || (call?.args[0] === use && words.calls.onList.test(call.name));
  }
  return leads('access') || uses.some(isUsedAsList) ? 'container' : 'scalar';
}
