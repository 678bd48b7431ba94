/** What the replay draws of linked lists, trees and tries. */
import {
  MOST_NODES,
  type Preview,
  type PreviewNode,
  type TrieNode,
} from '../../../wasm/recording.ts';
import { isList } from './fingerprint.ts';
import { tagOf } from './inspect.ts';
import { cellOf, contents, fieldOf, isNode, isPrimitive } from './preview-parts.ts';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const MOST_FIELDS = 128;

const ids = new Map<unknown, number>();
const idOf = (node: unknown): number => ids.get(node) ?? ids.set(node, ids.size).size - 1;

export function nodesOf(start: object): Pick<Preview, 'nodes' | 'otherLinks'> | undefined {
  const links = [['left', 'right'], ['next']].find((names) =>
    names.every((name) => Object.hasOwn(start, name)),
  );
  if (!links || !isNode(start)) return undefined;
  const nodes: PreviewNode[] = [];
  const others = new Set<string>();
  const reached = new Set<object>([start]);
  for (const node of reached) {
    const targets = links
      .map((name) => fieldOf(node, name))
      .map((to) => (isPrimitive(to) ? null : (to as object)));
    const val = fieldOf(node, 'val');
    nodes.push([
      idOf(node),
      isPrimitive(val) ? cellOf(val) : '…',
      ...targets.map((to) => (to ? idOf(to) : null)),
    ]);
    for (const to of targets) if (to && reached.size < MOST_NODES) reached.add(to);
    for (const name of Object.keys(node))
      if (!links.includes(name) && isNode(fieldOf(node, name))) others.add(name);
  }
  return { nodes, otherLinks: [...others] };
}

type Field = [key: string, value: unknown];

const isKeyed = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !isList(value) && tagOf(value) !== 'Set';

/** What a Map or an object holds under its keys, or a list with a slot for each letter. */
function fieldsOf(owner: unknown): Field[] {
  if (isList(owner))
    return owner.length === ALPHABET.length
      ? [...ALPHABET].flatMap((letter, slot) => (owner[slot] ? [[letter, owner[slot]]] : []))
      : [];
  if (!isKeyed(owner)) return [];
  return contents(owner, MOST_FIELDS)[1].map(([key, value]) => [key.replace(/^"|"$/g, ''), value]);
}

/** An empty object under a sign such as `#` marks an end, and is no node. */
const isBranch = ([key, child]: Field): boolean =>
  key.length === 1 &&
  isKeyed(child) &&
  !isNode(child) &&
  (/[\p{L}\d]/u.test(key) || fieldsOf(child).length > 0);

/** A node holds its children itself, or in one of its fields. */
function partsOf(node: object): Field[] {
  const kind = Object.getPrototypeOf(node);
  const isInstance = tagOf(node) === 'Object' && kind && Object.getPrototypeOf(kind);
  // An instance's field may have one letter for a name, and be no child.
  const own = fieldsOf(node).map(([key, field]): Field => {
    const isOther = isInstance && isKeyed(field) && Object.getPrototypeOf(field) !== kind;
    return [isOther ? `.${key}` : key, field];
  });
  if (own.some(isBranch)) return own;
  const held = own.map(([, field]) => fieldsOf(field));
  const holder =
    held.find((fields) => fields.some(isBranch)) ??
    held.find((_, at) => /child|next|kids|links/i.test(own[at][0]));
  return [...own, ...(holder ?? [])];
}

export function trieOf(owner: object): TrieNode[] | undefined {
  if (!isKeyed(owner) || isNode(owner)) return undefined;
  const root = [fieldOf(owner, 'root'), fieldOf(owner, 'trie')].find(isKeyed) ?? owner;
  const reached = new Map<object, [parent: number, letter: string]>([[root, [-1, '']]]);
  const trie: TrieNode[] = [];
  for (const [node, [parent, letter]] of reached) {
    const fields: TrieNode[3] = [];
    let isCut = false;
    for (const part of partsOf(node)) {
      const [key, value] = part;
      if (!isBranch(part)) fields.push([key, isPrimitive(value) ? cellOf(value) : '…']);
      // What shares a node is no trie.
      else if (reached.has(value as object)) return undefined;
      else if (reached.size < MOST_NODES) reached.set(value as object, [trie.length, key]);
      else isCut = true;
    }
    trie.push([idOf(node), parent, letter, fields, isCut]);
  }
  return trie;
}
