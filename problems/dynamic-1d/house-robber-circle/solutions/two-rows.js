function rob(nums) {
  if (nums.length === 1) return nums[0];
  // At least one of the two ends is left alone.
  return Math.max(robRow(nums.slice(1)), robRow(nums.slice(0, -1)));
}

function robRow(row) {
  let best = 0;
  let before = 0;
  for (const cash of row) {
    [before, best] = [best, Math.max(best, before + cash)];
  }
  return best;
}
