/** The root, then the left and right child of each node in turn, with null where one is missing. */
export type LevelOrder = (number | null)[];

export interface Branch {
  val: number;
  left: Branch | null;
  right: Branch | null;
}

/** Every node that hangs together with the root, in level order. */
export function branchesOf(
  list: LevelOrder,
  make = (val: number): Branch => ({ val, left: null, right: null }),
): Branch[] {
  const branches = typeof list[0] === 'number' ? [make(list[0])] : [];
  for (let i = 1; i < list.length; i++) {
    const [parent, value] = [branches[(i - 1) >> 1], list[i]];
    if (!parent || value === null) continue;
    branches.push((parent[i % 2 ? 'left' : 'right'] = make(value)));
  }
  return branches;
}

export function levelOrderOf(root: Branch | null): LevelOrder {
  const slots = [root];
  for (const slot of slots) if (slot) slots.push(slot.left, slot.right);
  return slots.slice(0, slots.findLastIndex(Boolean) + 1).map((slot) => (slot ? slot.val : null));
}
