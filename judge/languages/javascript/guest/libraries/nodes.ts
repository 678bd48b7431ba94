import type { GuestLibrary } from './library.ts';

class TreeNode {
  constructor(
    public val = 0,
    public left: TreeNode | null = null,
    public right: TreeNode | null = null,
  ) {}
}

class ListNode {
  constructor(
    public val = 0,
    public next: ListNode | null = null,
  ) {}
}

class Node {
  constructor(
    public val = 0,
    public neighbors: Node[] = [],
  ) {}
}

export default { globals: { TreeNode, ListNode, Node, _Node: Node } } satisfies GuestLibrary;
