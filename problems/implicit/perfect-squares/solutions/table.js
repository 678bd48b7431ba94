function numSquares(n) {
  // fewest[sum] is the answer for that sum. It depends only on smaller sums.
  const fewest = [0];
  for (let sum = 1; sum <= n; sum++) {
    let best = Infinity;
    for (let side = 1; side * side <= sum; side++) {
      best = Math.min(best, fewest[sum - side * side] + 1);
    }
    fewest.push(best);
  }
  return fewest[n];
}
