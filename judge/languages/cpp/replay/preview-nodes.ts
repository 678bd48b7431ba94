/** What the replay draws of linked lists, trees and tries. A node's id is its address. */
import {
  MOST_NODES,
  type Preview,
  type PreviewNode,
  type TrieNode,
} from '../../../wasm/recording.ts';
import { cellOf, fieldOf, isPlain, labelOf, linksOf } from './text.ts';
import { leadsTo } from './types.ts';
import { type Collection, firstOf, type Value } from './values.ts';

const SIDES = [
  /^(l|left|lc|ls|lson|lchild|left_?child)_?$/i,
  /^(r|right|rc|rs|rson|rchild|right_?child)_?$/i,
];
const NEXT = /^(next|nxt|nex|nx)_?$/i;

/** By the number of a node's slots, the code of the first one's letter. */
const ALPHABETS: Record<number, number> = { 26: 97, 128: 0, 256: 0 };
const MOST_SLOTS = 256;

const isObject = (value?: Value): value is Collection =>
  value?.kind === 'collection' && value.form === 'object';

export function nodesOf(start: Value): Pick<Preview, 'nodes' | 'otherLinks'> | undefined {
  if (!isObject(start)) return undefined;
  const names = linksOf(start.type).map(({ name }) => name);
  const links = [SIDES, [NEXT]]
    .map((patterns) =>
      patterns.flatMap((pattern) => names.find((name) => pattern.test(name)) ?? []),
    )
    .find((found, at) => found.length === (at === 0 ? 2 : 1));
  if (!links) return undefined;
  const nodes: PreviewNode[] = [];
  const others = new Set<string>();
  const reached = new Map([[start.address, start]]);
  for (const [id, node] of reached) {
    const targets = links.map((name) => fieldOf(node, name));
    nodes.push([id, labelOf(node)!, ...targets.map((to) => (isObject(to) ? to.address : null))]);
    for (const to of targets)
      if (isObject(to) && reached.size < MOST_NODES) reached.set(to.address, to);
    for (const name of names)
      if (!links.includes(name) && isObject(fieldOf(node, name))) others.add(name);
  }
  return { nodes, otherLinks: [...others] };
}

/** A node's children, by letter: in a map, or in a list with a slot for each. Nothing if it has neither. */
function branchesOf(node: Collection): [string, Collection][] | undefined {
  for (const [, held] of firstOf(node, node.size)) {
    if (held.kind !== 'collection' || held.form === 'object' || !leadsTo(held.type, node.type))
      continue;
    const first = ALPHABETS[held.size];
    if (held.form !== 'map' && first === undefined) continue;
    return firstOf(held, MOST_SLOTS).flatMap(([key, child]): [string, Collection][] => {
      const letter =
        typeof key === 'object'
          ? /^'(.)'$/.exec(cellOf(key))?.[1]
          : String.fromCharCode(first + Number(key));
      return letter && isObject(child) ? [[letter, child]] : [];
    });
  }
}

export function trieOf(owner: Value): TrieNode[] | undefined {
  if (!isObject(owner)) return undefined;
  const root = [fieldOf(owner, 'root'), owner].find((one) => isObject(one) && branchesOf(one));
  if (!isObject(root)) return undefined;
  const reached = new Map([[root.address, { node: root, parent: -1, letter: '' }]]);
  const trie: TrieNode[] = [];
  for (const [id, { node, parent, letter }] of reached) {
    let isCut = false;
    for (const [next, child] of branchesOf(node) ?? []) {
      // What shares a node is no trie.
      if (reached.has(child.address)) return undefined;
      if (reached.size < MOST_NODES)
        reached.set(child.address, { node: child, parent: trie.length, letter: next });
      else isCut = true;
    }
    const fields = firstOf(node, node.size).map(([key, value]): [string, string] => [
      `${key}`,
      isPlain(value) ? cellOf(value) : '…',
    ]);
    trie.push([id, parent, letter, fields, isCut]);
  }
  return trie;
}
