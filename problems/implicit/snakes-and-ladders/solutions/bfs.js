function snakesAndLadders(board) {
  const n = board.length;

  // Unwind the zigzag once, so that the search can work with square numbers alone.
  const marks = [null];
  for (let up = 0; up < n; up++) {
    const row = [...board[n - 1 - up]];
    if (up % 2 === 1) row.reverse();
    marks.push(...row);
  }

  const seen = new Set([1]);
  const queue = [[1, 0]];
  for (const [square, rolls] of queue) {
    for (let roll = 1; roll <= 6; roll++) {
      const landed = square + roll;
      const next = marks[landed] === -1 ? landed : marks[landed];
      // A smaller roll meets the last square before a larger one can pass it.
      if (next === n * n) return rolls + 1;
      if (seen.has(next)) continue;
      seen.add(next);
      queue.push([next, rolls + 1]);
    }
  }
  return -1;
}
