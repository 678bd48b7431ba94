/** A program's hash tables, and the keys that it gives them. */
import type { Edit } from '../../edit.ts';
import { insertion } from '../layout.ts';
import type { Parsed } from '../parsed.ts';
import { type Node, sibling } from '../tree.ts';
import { cure, replaced, type Speed } from './speed.ts';
import { bindingOf, methodOn } from './uses.ts';

export interface Table {
  /** Where it is made or declared. */
  node: Node;
  name: string;
  keys: Node[];
}

function keyAt({ words }: Parsed, { takesKey }: Speed, use: Node): Node | undefined {
  const { indexing, binary } = use.parent!;
  if (indexing?.list === use) return indexing.index;
  if (binary?.right === use && words.searches.includes(binary.operator.text)) return binary.left;
  const call = methodOn(use);
  return call && takesKey.test(call.name) ? call.args[0] : undefined;
}

export const tablesOf = (parsed: Parsed, speed: Speed): Table[] =>
  parsed.nodes.filter(speed.isTable).map((node) => {
    const holder = node.is.name ? node : sibling(node, -1)?.text === '=' && sibling(node, -2);
    const uses = (holder && bindingOf(parsed, holder)?.uses) || [];
    const keys = uses.flatMap((use) => keyAt(parsed, speed, use) ?? []);
    return { node, name: (holder || node).text, keys };
  });

/** Numbers can be chosen to collide. As text they are hashed in another way. */
export const textKeys = (
  parsed: Parsed,
  speed: Speed,
  toText: string,
  remade: (made: Node) => string,
): Edit[] =>
  tablesOf(parsed, speed).map(({ node, name, keys }) => {
    const wrapped = keys.flatMap(({ from, to }) => [
      insertion(from, `${toText}(`),
      insertion(to, ')'),
    ]);
    const splices = [replaced(node, remade(node)), ...wrapped];
    return cure('change-keys', splices, [node, ...keys], 'colliding-keys', name);
  });
