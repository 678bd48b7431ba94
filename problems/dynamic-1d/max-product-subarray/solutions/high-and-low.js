function maxProduct(nums) {
  let best = -Infinity;
  // The greatest and least products of a subarray that ends at the current item.
  let high = 1;
  let low = 1;
  for (const num of nums) {
    const options = [num, high * num, low * num];
    high = Math.max(...options);
    low = Math.min(...options);
    best = Math.max(best, high);
  }
  return best;
}
