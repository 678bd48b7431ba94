function validTree(n, edges) {
  // Connecting n nodes takes all of n - 1 edges, which leaves none to close a cycle.
  if (edges.length !== n - 1) return false;

  const neighbors = Array.from({ length: n }, () => []);
  for (const [a, b] of edges) {
    neighbors[a].push(b);
    neighbors[b].push(a);
  }

  const seen = new Set([0]);
  const stack = [0];
  while (stack.length > 0) {
    for (const next of neighbors[stack.pop()]) {
      if (seen.has(next)) continue;
      seen.add(next);
      stack.push(next);
    }
  }
  return seen.size === n;
}
