function rob(nums) {
  function bestUpTo(i) {
    if (i < 0) return 0;
    return Math.max(bestUpTo(i - 1), bestUpTo(i - 2) + nums[i]);
  }
  return bestUpTo(nums.length - 1);
}
