function lengthOfLIS(nums) {
  function longestFrom(i, previous) {
    if (i === nums.length) return 0;
    const skipped = longestFrom(i + 1, previous);
    if (nums[i] <= previous) return skipped;
    return Math.max(skipped, 1 + longestFrom(i + 1, nums[i]));
  }
  return longestFrom(0, -Infinity);
}
