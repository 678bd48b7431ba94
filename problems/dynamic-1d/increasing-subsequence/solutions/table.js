function lengthOfLIS(nums) {
  // longest[i] is the length of the longest rising subsequence that ends with nums[i].
  const longest = [];
  for (const num of nums) {
    let before = 0;
    for (let j = 0; j < longest.length; j++) {
      if (nums[j] < num && longest[j] > before) before = longest[j];
    }
    longest.push(before + 1);
  }
  return Math.max(...longest);
}
