function validTree(n, edges) {
  const neighbors = Array.from({ length: n }, () => []);
  function reachedFrom(start) {
    const seen = new Set([start]);
    // The loop also meets the nodes that are added while it runs.
    for (const node of seen) for (const next of neighbors[node]) seen.add(next);
    return seen;
  }

  for (const [a, b] of edges) {
    if (reachedFrom(b).has(a)) return false;
    neighbors[a].push(b);
    neighbors[b].push(a);
  }
  return reachedFrom(0).size === n;
}
