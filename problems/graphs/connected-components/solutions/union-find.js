function countComponents(n, edges) {
  const parent = Array.from({ length: n }, (_, node) => node);
  function rootOf(node) {
    while (parent[node] !== node) {
      // Skipping a level shortens the way for next time.
      parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  }

  let count = n;
  for (const [a, b] of edges) {
    const [rootA, rootB] = [rootOf(a), rootOf(b)];
    if (rootA === rootB) continue;
    parent[rootA] = rootB;
    count--;
  }
  return count;
}
