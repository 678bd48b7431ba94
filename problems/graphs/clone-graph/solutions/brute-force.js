function cloneGraph(node) {
  if (node === null) return null;
  const originals = [node];
  for (const original of originals) {
    for (const neighbor of original.neighbors) {
      if (!originals.includes(neighbor)) originals.push(neighbor);
    }
  }

  const copies = originals.map((original) => new Node(original.val));
  originals.forEach((original, i) => {
    copies[i].neighbors = original.neighbors.map((other) => copies[originals.indexOf(other)]);
  });
  return copies[0];
}
