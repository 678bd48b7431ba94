function cloneGraph(node) {
  if (node === null) return null;
  const copies = new Map();

  function copyOf(original) {
    if (copies.has(original)) return copies.get(original);
    const copy = new Node(original.val);
    // The neighbours lead back here, so the copy must be on record before they are visited.
    copies.set(original, copy);
    for (const neighbor of original.neighbors) copy.neighbors.push(copyOf(neighbor));
    return copy;
  }

  return copyOf(node);
}
