function countComponents(n, edges) {
  const label = Array.from({ length: n }, (_, node) => node);
  for (const [a, b] of edges) {
    const [from, to] = [label[a], label[b]];
    if (from === to) continue;
    for (let node = 0; node < n; node++) {
      if (label[node] === from) label[node] = to;
    }
  }
  return new Set(label).size;
}
