function canMeasureWater(x, y, target) {
  const seen = new Set(['0,0']);
  const queue = [[0, 0]];

  for (const [a, b] of queue) {
    const total = a + b;
    if (total === target) return true;

    // A pour keeps the total. The jug that receives takes as much of it as fits.
    const inFirst = Math.min(total, x);
    const inSecond = Math.min(total, y);
    const nextStates = [
      [x, b],
      [a, y],
      [0, b],
      [a, 0],
      [inFirst, total - inFirst],
      [total - inSecond, inSecond],
    ];
    for (const next of nextStates) {
      const key = next.join(',');
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push(next);
    }
  }
  return false;
}
