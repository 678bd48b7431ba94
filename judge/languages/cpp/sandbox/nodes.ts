/** Linked lists, trees and graphs: lists of values in a case, and nodes in a program's memory. */
import type { Json } from '../../../base/json.ts';
import { clip } from '../../../base/text.ts';
import type { Shape } from '../../../problem/shapes/shape.ts';

export interface Heap {
  view: DataView;
  allocate(size: number): number;
}

/** A node is an `int`, and then up to three pointers. A graph's are those of a vector. */
const SIZES = { chain: 16, tree: 24, network: 32 };

const linkAt = (node: number, place: number): number => node + 8 + 8 * place;

export const formOf = (shape: Shape): string => ('as' in shape && shape.as) || shape.kind;

export function setLink({ view }: Heap, node: number, place: number, to: number): void {
  view.setBigUint64(linkAt(node, place), BigInt(to), true);
}

/** Gives the nodes in the order in which the case writes them. */
export function buildNodes(heap: Heap, form: keyof typeof SIZES, values: Json[]): number[] {
  function node(value: Json): number {
    const address = heap.allocate(SIZES[form]);
    heap.view.setInt32(address, value as number, true);
    for (let place = 0; place < SIZES[form] / 8 - 1; place++) setLink(heap, address, place, 0);
    return address;
  }
  const present = values.filter((value) => value !== null);
  const nodes = present.map((value, at) => node(form === 'network' ? at + 1 : value));
  let next = 1;
  for (const [at, value] of values.entries()) {
    if (form === 'chain' && at > 0) setLink(heap, nodes[at - 1], 0, nodes[at]);
    if (form === 'tree' && at > 0 && value !== null)
      setLink(heap, nodes[(at - 1) >> 1], (at - 1) % 2, nodes[next++]);
    if (form !== 'network' || (value as number[]).length === 0) continue;
    const others = value as number[];
    const list = heap.allocate(8 * others.length);
    others.forEach((other, place) => setLink(heap, list - 8, place, nodes[other - 1]));
    [0, others.length, others.length].forEach((count, place) =>
      setLink(heap, nodes[at], place, list + 8 * count),
    );
  }
  return nodes;
}

/** Written out, a tree that shares subtrees may be vast, and one with a cycle is endless. */
const MOST_WRITTEN = 400_000;

/** Its message stands in place of the answer. */
class NoAnswer extends Error {}

const readerOf = ({ view }: Heap) => {
  function checked(address: number): number {
    if (address < 65_536 || address + 8 > view.byteLength)
      throw new NoAnswer('a pointer to no node');
    return address;
  }
  return {
    valueOf: (node: number) => view.getInt32(checked(node), true),
    linkOf: (node: number, place: number) => view.getUint32(checked(linkAt(node, place)), true),
  };
};

type Nodes = ReturnType<typeof readerOf>;

function flattenChain({ valueOf, linkOf }: Nodes, head: number): Json {
  const places = new Map<number, number>();
  const values = [];
  for (let node = head; node; node = linkOf(node, 0)) {
    if (places.has(node))
      throw new NoAnswer(
        `${clip(`[${values.join(', ')}]`, 200)}, which then loops back to index ${places.get(node)}`,
      );
    places.set(node, values.push(valueOf(node)) - 1);
  }
  return values;
}

function flattenTree({ valueOf, linkOf }: Nodes, root: number, sharedUpTo: number): Json {
  const [slots, seen] = [[root], new Set<number>()];
  for (const node of slots) {
    if (!node) continue;
    if (seen.has(node) && slots.length > sharedUpTo)
      throw new NoAnswer(`a tree in which node ${valueOf(node)} has two ways in`);
    seen.add(node);
    slots.push(linkOf(node, 0), linkOf(node, 1));
  }
  return slots
    .slice(0, slots.findLastIndex(Boolean) + 1)
    .map((node) => (node ? valueOf(node) : null));
}

function flattenNetwork({ valueOf, linkOf }: Nodes, start: number, built: number[]): Json {
  if (!start) return [];
  if (valueOf(start) !== 1) throw new NoAnswer(`node ${valueOf(start)}, and not node 1`);
  const [originals, copies] = [new Set(built), new Map([[1, start]])];
  const lists = built.map((): number[] => []);
  for (const [value, node] of copies) {
    const fault = (what: string) => new NoAnswer(`a graph in which node ${value} ${what}`);
    if (originals.has(node)) throw fault('is the original, and no copy');
    if (!lists[value - 1]) throw fault('has a value that the original lacks');
    const [first, last] = [linkOf(node, 0), linkOf(node, 1)];
    for (let place = 0; first + 8 * place < last; place++) {
      const other = linkOf(first - 8, place);
      if (originals.has(other)) throw fault(`links to the original node ${valueOf(other)}`);
      if (!copies.has(valueOf(other))) copies.set(valueOf(other), other);
      if (copies.get(valueOf(other)) !== other)
        throw fault(`links to a second node ${valueOf(other)}`);
      lists[value - 1].push(valueOf(other));
    }
  }
  return lists;
}

/** The inverse of building, for whatever a solution gave. `built` are the nodes that it was given. */
export function flattenNodes(
  heap: Heap,
  shape: Shape | undefined,
  node: number,
  built: number[],
): Json {
  const nodes = readerOf(heap);
  try {
    if (shape?.kind === 'chain') return flattenChain(nodes, node);
    if (shape?.kind === 'tree') return flattenTree(nodes, node, shape.mayShare ? MOST_WRITTEN : 0);
    if (shape && formOf(shape) === 'network') return flattenNetwork(nodes, node, built);
    if (shape && formOf(shape) === 'node') return node ? nodes.valueOf(node) : null;
    throw new NoAnswer('a pointer');
  } catch (error) {
    if (error instanceof NoAnswer) return { notJson: error.message };
    throw error;
  }
}
