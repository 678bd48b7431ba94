function minimumJumps(forbidden, a, b, x) {
  const wet = new Set(forbidden);
  // The path is endless, but a shortest route never needs a stone beyond this one.
  const limit = Math.max(x, ...forbidden) + a + b;
  const seen = new Set();
  const queue = [];

  function visit(stone, cameBack, jumps) {
    const key = `${stone},${cameBack}`;
    if (stone < 0 || stone > limit || wet.has(stone) || seen.has(key)) return;
    seen.add(key);
    queue.push([stone, cameBack, jumps]);
  }

  visit(0, false, 0);
  for (const [stone, cameBack, jumps] of queue) {
    if (stone === x) return jumps;
    visit(stone + a, false, jumps + 1);
    if (!cameBack) visit(stone - b, true, jumps + 1);
  }
  return -1;
}
