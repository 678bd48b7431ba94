/** What the replay draws of linked lists, trees and tries. */
import type { PreviewNode, TrieNode } from '../../../wasm/recording.ts';
import { isList } from './fingerprint.ts';
import { tagOf } from './inspect.ts';
import { cellOf, contents, isPrimitive } from './preview-parts.ts';

const NODES = 31;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

const fieldOf = (owner: unknown, name: string): unknown =>
  isPrimitive(owner) ? undefined : Object.getOwnPropertyDescriptor(owner, name)?.value;

const ids = new Map<unknown, number>();
const idOf = (node: unknown): number => ids.get(node) ?? ids.set(node, ids.size).size - 1;

export function nodesOf(start: object): PreviewNode[] | undefined {
  const links = ['next', 'left', 'right'].filter((name) => Object.hasOwn(start, name));
  if (!Object.hasOwn(start, 'val') || !/^(next|left,right)$/.test(links.join())) return undefined;
  const nodes: PreviewNode[] = [];
  const reached = new Set<unknown>([start]);
  for (const node of reached) {
    const targets = links
      .map((name) => fieldOf(node, name))
      .map((to) => (isPrimitive(to) ? null : to));
    const val = fieldOf(node, 'val');
    nodes.push([
      idOf(node),
      isPrimitive(val) ? cellOf(val) : '…',
      ...targets.map((to) => (to ? idOf(to) : null)),
    ]);
    for (const to of targets) if (to && reached.size < NODES) reached.add(to);
  }
  return nodes;
}

const fieldsOf = (owner: object) => contents(owner, 2 * ALPHABET.length)[1];

/** What a Map, an object or a slot for each letter holds under single letters. */
function byLetter(holder: unknown): [string, object][] {
  if (isPrimitive(holder) || (isList(holder) && holder.length !== ALPHABET.length)) return [];
  return fieldsOf(holder as object).flatMap(([key, child], slot) => {
    const letter = isList(holder) ? ALPHABET[slot] : /^['"]?([a-z])['"]?$/i.exec(key)?.[1];
    const isNode = !isPrimitive(child) && !isList(child) && tagOf(child as object) !== 'Set';
    return letter && isNode ? [[letter, child as object]] : [];
  });
}

/** A node holds its children itself, or in one of its fields. */
const branchesOf = (node: object): [string, object][] =>
  [node, ...fieldsOf(node).map(([, field]) => field)].map(byLetter).find(({ length }) => length) ??
  [];

const endsWord = (node: object): boolean =>
  fieldsOf(node).some(
    ([, field]) => field === true || (typeof field === 'string' && field.length > 1),
  );

export function trieOf(owner: object): TrieNode[] | undefined {
  if (isList(owner)) return undefined;
  const kept = fieldOf(owner, 'root');
  const nodes = [isPrimitive(kept) ? owner : (kept as object)];
  const trie: TrieNode[] = [[idOf(nodes[0]), -1, '', endsWord(nodes[0])]];
  for (const [place, node] of nodes.entries()) {
    for (const [letter, child] of branchesOf(node)) {
      // A part of a trie would mislead, and what shares a node is no trie.
      if (nodes.includes(child) || nodes.push(child) > NODES) return undefined;
      trie.push([idOf(child), place, letter, endsWord(child)]);
    }
  }
  return trie;
}
