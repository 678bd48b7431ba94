/** Where the items of libc++'s containers lie, and those of pbds.h. A walk ends at a link that is not live. */
import type { Memory } from './memory.ts';
import type { Layout, TypeOf } from './trace.ts';

export interface Items {
  size: number;
  /** Where they lie side by side. */
  start?: number;
  addresses(): Iterable<number>;
}

type Walk = (memory: Memory, address: number, type: TypeOf<'container'>) => Items;

/** Past any balanced tree's. */
const GREATEST_HEIGHT = 200;

const DEQUE_BLOCK = { bytes: 4096, leastItems: 16 };

export function* counting<T>(size: number, itemAt: (index: number) => T): Generator<T> {
  for (let index = 0; index < size; index++) yield itemAt(index);
}

export const inRow = (start: number, size: number, stride: number): Items => ({
  size,
  start,
  addresses: () => counting(size, (index) => start + index * stride),
});

/** `link` is where a node has the address of the next. */
const chain = (
  memory: Memory,
  first: number,
  link: number,
  size: number,
  inNode: number,
): Items => ({
  size,
  *addresses() {
    let node = first;
    for (let left = size; left > 0 && memory.isLive(node, inNode); left--) {
      yield node + inNode;
      node = memory.wordAt(node + link);
    }
  },
});

/** A node begins with its two children. */
const inOrder = (memory: Memory, root: number, size: number, inNode: number): Items => ({
  size,
  *addresses() {
    const path: number[] = [];
    for (let [node, left] = [root, size]; left > 0; left--) {
      for (
        ;
        path.length < GREATEST_HEIGHT && memory.isLive(node, inNode);
        node = memory.wordAt(node)
      )
        path.push(node);
      if (path.length === 0) return;
      yield path.at(-1)! + inNode;
      node = memory.wordAt(path.pop()! + 8);
    }
  },
});

export const WALKS: Record<Exclude<Layout, 'bits'>, Walk> = {
  vector: ({ wordAt }, at, { item }) =>
    inRow(wordAt(at), (wordAt(at + 8) - wordAt(at)) / item.size, item.size),
  span: ({ wordAt }, at, { item }) => inRow(wordAt(at), wordAt(at + 8), item.size),
  deque({ wordAt }, at, { item }) {
    const [blocks, first, size] = [8, 32, 40].map((offset) => wordAt(at + offset));
    const each = Math.max(DEQUE_BLOCK.leastItems, Math.floor(DEQUE_BLOCK.bytes / item.size));
    const addressOf = (place: number) =>
      wordAt(blocks + 8 * Math.floor(place / each)) + (place % each) * item.size;
    return { size, addresses: () => counting(size, (index) => addressOf(first + index)) };
  },
  list: (memory, at, { inNode }) =>
    chain(memory, memory.wordAt(at + 8), 8, memory.wordAt(at + 16), inNode),
  hash: (memory, at, { inNode }) =>
    chain(memory, memory.wordAt(at + 16), 0, memory.wordAt(at + 24), inNode),
  tree: (memory, at, { inNode }) =>
    inOrder(memory, memory.wordAt(at + 8), memory.wordAt(at + 16), inNode),
  treap(memory, at, { inNode }) {
    const root = memory.wordAt(at);
    const size = memory.isLive(root, inNode) ? memory.view.getUint32(root + 24, true) : 0;
    return inOrder(memory, root, size, inNode);
  },
};
