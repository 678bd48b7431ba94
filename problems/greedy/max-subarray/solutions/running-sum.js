function maxSubArray(nums) {
  let best = -Infinity;
  // The greatest sum of a subarray that ends at the current item.
  let run = 0;
  for (const num of nums) {
    run = Math.max(run + num, num);
    best = Math.max(best, run);
  }
  return best;
}
