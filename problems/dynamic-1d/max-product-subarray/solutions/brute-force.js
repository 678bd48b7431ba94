function maxProduct(nums) {
  let best = -Infinity;
  for (let first = 0; first < nums.length; first++) {
    let product = 1;
    for (let last = first; last < nums.length; last++) {
      product *= nums[last];
      best = Math.max(best, product);
    }
  }
  return best;
}
