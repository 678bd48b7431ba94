/** Linked lists, trees and tries as drawings. */
import { counted } from '../../base/text.ts';
import type { Edge, GraphScene, RowScene, Scene } from '../../problem/scene.ts';
import type { Preview, PreviewNode, TrieNode } from '../../wasm/recording.ts';

/** The notes say what the drawing leaves out. */
export type Drawn = Scene & { notes?: string[] };

/** The variables that hold a node. */
export type NamesAt = (id: number) => string[];

/** Stands for nodes that are not drawn. */
const MORE = '…';

function chainOf(nodes: PreviewNode[], namesAt: NamesAt): RowScene {
  const next = nodes.at(-1)![2];
  const loop = nodes.findIndex(([id]) => id === next);
  return {
    kind: 'row',
    look: 'chain',
    items: nodes.map(([, val]) => val),
    length: nodes.length + (next !== null && loop < 0 ? 1 : 0),
    loop,
    pointers: Object.fromEntries(
      nodes.flatMap(([id], at) => namesAt(id).map((name) => [name, at])),
    ),
  };
}

/** A node hangs from the first link that reaches it. Any other, as between the steps of a swap, is an arrow. */
function treeOf(nodes: PreviewNode[], namesAt: NamesAt): GraphScene {
  const places = new Map(nodes.map(([id], place) => [id, place]));
  const names = nodes.map(([id, val], place) => [val, ...(place > 0 ? namesAt(id) : [])].join(' '));
  const marked = [...nodes.keys()].filter((at) => at > 0 && namesAt(nodes[at][0]).length > 0);
  const isLeft = [false];
  const [edges, others]: Edge[][] = [[], []];
  for (const [from, [, , ...links]] of nodes.entries()) {
    for (const [side, id] of links.entries()) {
      if (id === null) continue;
      const to = places.get(id) ?? names.push(MORE) - 1;
      if (isLeft[to] === undefined) {
        isLeft[to] = side === 0;
        edges.push([from, to]);
      } else others.push([from, to, { label: side === 0 ? 'left' : 'right', tone: 'blue' }]);
    }
  }
  return {
    kind: 'graph',
    size: names.length,
    edges: [...edges, ...others],
    directed: others.length > 0,
    isLeft,
    names,
    marked,
  };
}

/** Whether a field says that a word ends at its node. */
function marksEnd([key, cell]: TrieNode[3][number]): boolean {
  // Under a sign such as `#` or `$`, being there is enough.
  if (!/[\p{L}\d]/u.test(key)) return cell !== 'F';
  const words = key.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase();
  const saysEnd = /(^|[^a-z])(is)?(end|eow|leaf|last|final|termin|stop|finish|complete)/.test(
    words,
  );
  if (cell === 'T') return saysEnd || !/visit|seen|root|used/.test(words);
  // Other numbers count the words that pass through, or are places in a list.
  if (/^[1-9]/.test(cell)) return saysEnd || /^is_?word$/.test(words);
  if (cell === '…') return /^[\W_]*(end|eow)[\W_]*$/.test(words);
  return /^"[^"]/.test(cell) && (saysEnd || words.includes('word'));
}

/** A map of maps, such as a graph's weights, can also have letters for keys. */
const isTrie = (nodes: TrieNode[]): boolean =>
  nodes.some(([, , letter]) => /\p{L}/u.test(letter)) &&
  !nodes.some(
    ([, , , fields]) =>
      fields.length > 0 && fields.every(([key, cell]) => /^[\p{L}\d]$/u.test(key) && cell !== 'T'),
  );

function trieOf(nodes: TrieNode[], namesAt: NamesAt): GraphScene {
  const placesWhere = (holds: (node: TrieNode) => boolean) =>
    [...nodes.keys()].filter((place) => holds(nodes[place]));
  const cut = placesWhere(([, , , , isCut]) => isCut);
  const parents = [...nodes.map(([, parent]) => parent), ...cut];
  return {
    kind: 'graph',
    size: parents.length,
    edges: parents.map((parent, place): Edge => [parent, place]).slice(1),
    isLeft: parents.map(() => null),
    names: [
      ...nodes.map(([id, , letter]) => (letter ? [letter, ...namesAt(id)].join(' ') : '•')),
      ...cut.map(() => MORE),
    ],
    ringed: placesWhere(([, , , fields]) => fields.some(marksEnd)),
    marked: placesWhere(([id, parent]) => parent >= 0 && namesAt(id).length > 0),
  };
}

/** Nothing for a value that has no nodes. */
export function drawNodes(
  { nodes, trie, otherLinks = [] }: Preview,
  namesAt: NamesAt,
): Drawn | undefined {
  const scene = nodes
    ? (nodes[0].length === 3 ? chainOf : treeOf)(nodes, namesAt)
    : trie && isTrie(trie) && trieOf(trie, namesAt);
  if (!scene) return undefined;
  const listed = (nodes ?? trie)!.length;
  const notes = [
    (scene.kind === 'row' ? scene.length! : scene.size) > listed &&
      `It has more than ${counted(listed, 'node')}, and goes on at each ${MORE}`,
    scene.kind === 'graph' && scene.directed && 'A dashed arrow is a second way to a node.',
    otherLinks.length > 0 && `Links by ${otherLinks.join(' and ')} are not drawn.`,
  ].filter((note) => typeof note === 'string');
  return notes.length > 0 ? { ...scene, notes } : scene;
}
