function countComponents(n, edges) {
  const neighbors = Array.from({ length: n }, () => []);
  for (const [a, b] of edges) {
    neighbors[a].push(b);
    neighbors[b].push(a);
  }

  const seen = new Set();
  let count = 0;
  for (let start = 0; start < n; start++) {
    if (seen.has(start)) continue;
    // No earlier search came here, so this is a new component.
    count++;
    seen.add(start);
    const stack = [start];
    while (stack.length > 0) {
      for (const next of neighbors[stack.pop()]) {
        if (seen.has(next)) continue;
        seen.add(next);
        stack.push(next);
      }
    }
  }
  return count;
}
