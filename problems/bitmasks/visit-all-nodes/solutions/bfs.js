function shortestPathLength(graph) {
  const n = graph.length;
  const everyNode = (1 << n) - 1;

  // A state is where we stand and which nodes we have been to. Any node may be the start.
  let level = graph.map((_, node) => [node, 1 << node]);
  const seen = new Set(level.map(([node, mask]) => mask * n + node));

  for (let steps = 0; level.length > 0; steps++) {
    const nextLevel = [];
    for (const [node, mask] of level) {
      if (mask === everyNode) return steps;
      for (const next of graph[node]) {
        const nextMask = mask | (1 << next);
        const key = nextMask * n + next;
        if (seen.has(key)) continue;
        seen.add(key);
        nextLevel.push([next, nextMask]);
      }
    }
    level = nextLevel;
  }
  return -1;
}
