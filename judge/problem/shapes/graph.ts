import { bfs } from '../../search/bfs.ts';
import { checkDistinct, checkEach, checkLength, type Kind, showCount } from './kind.ts';
import { intKind } from './number.ts';
import { type GraphShape, int } from './shape.ts';

export type Graph = number[][];

export const edgesOf = (lists: Graph): [number, number][] =>
  lists.flatMap((list, a) => list.filter((b) => a < b).map((b): [number, number] => [a, b]));

export function graphFromEdges(size: number, edges: (readonly number[])[]): Graph {
  const lists: Graph = Array.from({ length: size }, () => []);
  for (const [a, b] of edges) {
    if (a === b || lists[a].includes(b)) continue;
    lists[a].push(b);
    lists[b].push(a);
  }
  return lists;
}

/** Later nodes move down by one. */
export const withoutNode = (lists: Graph, node: number): Graph =>
  lists
    .toSpliced(node, 1)
    .map((list) => list.filter((n) => n !== node).map((n) => (n > node ? n - 1 : n)));

export function toggleEdge(lists: Graph, a: number, b: number): Graph {
  const toggle = (list: number[], node: number) =>
    list.includes(node)
      ? list.filter((other) => other !== node)
      : [...list, node].sort((x, y) => x - y);
  return lists.with(a, toggle(lists[a], b)).with(b, toggle(lists[b], a));
}

function checkNeighbours(lists: Graph, node: number, name: string): string | undefined {
  const place = (i: number) => `${name}[${node}][${i}]`;
  const last = lists.length - 1;
  return (
    checkLength(lists[node], [0, Infinity], `${name}[${node}]`, 'neighbour') ??
    checkEach(lists[node], (other, i) =>
      other === node
        ? `${place(i)} joins node ${node} to itself, but loops are not allowed.`
        : intKind.check(int(0, last), other, place(i)),
    ) ??
    checkDistinct(lists[node], place)
  );
}

function checkUndirected(lists: Graph, name: string): string | undefined {
  return checkEach(lists, (list, a) => {
    const b = list.find((other) => !lists[other].includes(a));
    if (b === undefined) return undefined;
    return `${name}[${a}] lists ${b}, so ${name}[${b}] must list ${a}: edges go both ways.`;
  });
}

function checkConnected(lists: Graph, name: string): string | undefined {
  const { visits } = bfs({
    starts: [0],
    next: (n) => lists[n],
    isGoal: () => false,
    key: (n) => n,
  });
  const cutOff = lists.findIndex((_, node) => !visits.has(node));
  if (cutOff < 0) return undefined;
  return `${name} must be connected, but no path leads from node 0 to node ${cutOff}.`;
}

export const graphKind: Kind<GraphShape, Graph> = {
  check(shape, value, name) {
    const lists = value as Graph;
    return (
      checkLength(value, shape.nodes, name, 'node') ??
      checkEach(lists, (_, node) => checkNeighbours(lists, node, name)) ??
      checkUndirected(lists, name) ??
      checkConnected(lists, name)
    );
  },
  describe: (shape, name) => [
    `\`${name}\` has ${showCount(shape.nodes, 'node')}, numbered from 0.`,
    `\`${name}[i]\` lists the neighbours of node \`i\`, each once, and never \`i\` itself.`,
    'Every edge is listed from both of its ends, and the graph is connected.',
  ],
  *smaller(_shape, lists) {
    for (const node of lists.keys()) yield withoutNode(lists, node);
    for (const [a, b] of edgesOf(lists)) yield toggleEdge(lists, a, b);
    // Merging two neighbours shortens a line or a ring, which dropping a node would cut.
    for (const [a, b] of edgesOf(lists)) {
      const merged = edgesOf(lists).map((edge) => edge.map((end) => (end === b ? a : end)));
      yield withoutNode(graphFromEdges(lists.length, merged), b);
    }
    yield lists.map((list) => list.toSorted((a, b) => a - b));
  },
};
