function rob(nums) {
  function best(first, last) {
    if (first > last) return 0;
    return Math.max(best(first + 1, last), nums[first] + best(first + 2, last));
  }
  // Robbing house 0 rules out house 1 and the last house.
  return Math.max(best(1, nums.length - 1), nums[0] + best(2, nums.length - 2));
}
