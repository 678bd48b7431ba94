function rob(nums) {
  // The best totals from the houses so far, and from all of those but the last.
  let best = 0;
  let before = 0;
  for (const cash of nums) {
    [before, best] = [best, Math.max(best, before + cash)];
  }
  return best;
}
