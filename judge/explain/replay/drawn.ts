/** A moment's lists, strings and nodes as drawings, with the variables that point into them. */
import type { Edge, RowScene, Scene } from '../../problem/scene.ts';
import type { Preview, PreviewNode, TrieNode } from '../../wasm/recording.ts';

export type Variables = Record<string, Preview>;

const wordsOf = (text: string): string[] => text.match(/[\w$]+/g) ?? [];

/** The names by which the source indexes `list`, with the bounds of such a `mid`, and the start of such a window. */
export function indexNames(source: string, list: string): string[] {
  const uses = source.matchAll(
    /([\w$]+)(?:\[|\.(?:charAt|charCodeAt)\()\s*(?:\+\+|--)?([\w$]+)\s*(?:[\]):]|\+\+|--|[+-]\s*\d)/g,
  );
  const counters = source.matchAll(/for +(\w+), *\w+ in enumerate\((\w+)\)/g);
  const names = [
    ...[...uses].filter(([, name]) => name === list).map(([, , index]) => index),
    ...[...counters].filter(([, , name]) => name === list).map(([, index]) => index),
  ];
  const halved = [...source.matchAll(/([\w$]+) *=([^=;\n]*(?:>> *1|\/ *2)[^;\n]*)/g)];
  const bounds = halved
    .filter(([, name]) => names.includes(name))
    .flatMap(([, , sum]) => wordsOf(sum));
  const widths = [...source.matchAll(/([\w$]+) *- *([\w$]+) *\+ *1\b/g)];
  const starts = widths.filter(([, end]) => names.includes(end)).map(([, , start]) => start);
  return [...new Set([...names, ...bounds, ...starts])].filter((name) => !/^\d/.test(name));
}

/** Only a list or a string that the program indexes gains by a drawing. */
function rowOf(
  name: string,
  variables: Variables,
  source: string,
  earlier?: Variables,
): RowScene | undefined {
  const { row } = variables[name];
  const names = indexNames(source, name);
  if (!row || row.length === 0 || names.length === 0) return undefined;
  const pointers = names.flatMap((index) => {
    const text = variables[index]?.text ?? '';
    return /^\d+$/.test(text) && Number(text) <= row.cells.length ? [[index, Number(text)]] : [];
  });
  const before = earlier?.[name]?.row?.cells;
  const marked = before && [...row.cells.keys()].filter((at) => row.cells[at] !== before[at]);
  return {
    kind: 'row',
    items: row.cells,
    length: row.length,
    marked,
    pointers: Object.fromEntries(pointers),
  };
}

type Linked = { name: string; nodes: (PreviewNode | TrieNode)[]; draw(): Scene | undefined };
type NamesAt = (id: number) => string[];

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

/** Nothing where a node has two ways in, as may be so between the steps of a swap. */
function treeOf(nodes: PreviewNode[], namesAt: NamesAt): Scene | undefined {
  const places = new Map(nodes.map(([id], place) => [id, place]));
  const isLeft = nodes.map(() => false);
  const edges: Edge[] = [];
  for (const [from, [, , ...links]] of nodes.entries()) {
    for (const [side, id] of links.entries()) {
      const to = places.get(id!);
      if (to === undefined) continue;
      edges.push([from, to]);
      isLeft[to] = side === 0;
    }
  }
  if (edges.length >= nodes.length) return undefined;
  const names = nodes.map(([id, val], place) => [val, ...(place > 0 ? namesAt(id) : [])].join(' '));
  const marked = [...places]
    .filter(([id, place]) => place > 0 && namesAt(id).length > 0)
    .map(([, place]) => place);
  return { kind: 'graph', size: nodes.length, edges, isLeft, names, marked };
}

function trieOf(nodes: TrieNode[], namesAt: NamesAt): Scene {
  const placesWhere = (holds: (node: TrieNode) => boolean) =>
    [...nodes.keys()].filter((place) => holds(nodes[place]));
  return {
    kind: 'graph',
    size: nodes.length,
    edges: nodes.map(([, parent], place): Edge => [parent, place]).slice(1),
    isLeft: nodes.map(() => null),
    names: nodes.map(([id, , letter]) => (letter ? [letter, ...namesAt(id)].join(' ') : '•')),
    ringed: placesWhere(([, , , endsWord]) => endsWord),
    marked: placesWhere(([id, parent]) => parent >= 0 && namesAt(id).length > 0),
  };
}

/** By variable. One that points into another's nodes is shown there, and has no drawing of its own. */
export function drawVariables(
  variables: Variables,
  source: string,
  earlier?: Variables,
): Record<string, Scene> {
  const drawn: Record<string, Scene | undefined> = {};
  for (const name of Object.keys(variables)) drawn[name] = rowOf(name, variables, source, earlier);

  const linked = Object.entries(variables).flatMap<Linked>(([name, { nodes, trie }]) => {
    if (nodes) {
      return {
        name,
        nodes,
        draw: () => (nodes[0].length === 3 ? chainOf : treeOf)(nodes, namesAt),
      };
    }
    return trie
      ? { name, nodes: trie, draw: () => (trie.length > 1 ? trieOf(trie, namesAt) : undefined) }
      : [];
  });
  const namesAt: NamesAt = (id) =>
    linked.filter(({ nodes }) => nodes[0][0] === id).map(({ name }) => name);
  const shown = new Set<number>();
  for (const { name, nodes, draw } of linked.toSorted((a, b) => b.nodes.length - a.nodes.length)) {
    if (shown.has(nodes[0][0])) continue;
    for (const [id] of nodes) shown.add(id);
    drawn[name] = draw();
  }
  return Object.fromEntries(
    Object.entries(drawn).flatMap(([name, scene]) => (scene ? [[name, scene]] : [])),
  );
}
