function shortestAlternatingPaths(n, redEdges, blueEdges) {
  const leaving = Array.from({ length: n }, () => ({ red: [], blue: [] }));
  for (const [from, to] of redEdges) leaving[from].red.push(to);
  for (const [from, to] of blueEdges) leaving[from].blue.push(to);

  // A state is a stop and the colour that must come next. The first ride may have either.
  const seen = { red: new Set([0]), blue: new Set([0]) };
  const queue = [
    [0, 'red', 0],
    [0, 'blue', 0],
  ];
  const fewest = new Array(n).fill(-1);

  for (const [stop, colour, rides] of queue) {
    if (fewest[stop] === -1) fewest[stop] = rides;
    const other = colour === 'red' ? 'blue' : 'red';
    for (const next of leaving[stop][colour]) {
      if (seen[other].has(next)) continue;
      seen[other].add(next);
      queue.push([next, other, rides + 1]);
    }
  }
  return fewest;
}
