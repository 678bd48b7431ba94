function maxSubArray(nums) {
  let best = -Infinity;
  for (let first = 0; first < nums.length; first++) {
    let sum = 0;
    for (let last = first; last < nums.length; last++) {
      sum += nums[last];
      best = Math.max(best, sum);
    }
  }
  return best;
}
