function lengthOfLIS(nums) {
  // tails[k] is the least value that ends a rising subsequence of k + 1 items.
  const tails = [];
  for (const num of nums) {
    let low = 0;
    let high = tails.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (tails[middle] < num) low = middle + 1;
      else high = middle;
    }
    tails[low] = num;
  }
  return tails.length;
}
