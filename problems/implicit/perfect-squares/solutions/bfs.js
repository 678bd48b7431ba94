function numSquares(n) {
  const seen = new Set([n]);
  const queue = [[n, 0]];

  // Coins of 1 can pay any sum, so the search always gets to 0.
  for (const [owed, coins] of queue) {
    for (let side = 1; side * side <= owed; side++) {
      const rest = owed - side * side;
      if (rest === 0) return coins + 1;
      if (seen.has(rest)) continue;
      seen.add(rest);
      queue.push([rest, coins + 1]);
    }
  }
}
