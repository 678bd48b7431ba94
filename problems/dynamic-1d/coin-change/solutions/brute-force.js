function coinChange(coins, amount) {
  function fewest(total) {
    if (total === 0) return 0;
    let best = Infinity;
    for (const coin of coins) {
      if (coin <= total) best = Math.min(best, fewest(total - coin) + 1);
    }
    return best;
  }
  const count = fewest(amount);
  return count === Infinity ? -1 : count;
}
