function threeSum(nums) {
  nums.sort((a, b) => a - b);
  const triples = [];
  for (const [i, first] of nums.entries()) {
    // The other two are no smaller, so the sum can no longer be 0.
    if (first > 0) break;
    if (first === nums[i - 1]) continue;
    let left = i + 1;
    let right = nums.length - 1;
    while (left < right) {
      const sum = first + nums[left] + nums[right];
      if (sum < 0) {
        left++;
      } else if (sum > 0) {
        right--;
      } else {
        const second = nums[left];
        triples.push([first, second, nums[right]]);
        while (left < right && nums[left] === second) left++;
      }
    }
  }
  return triples;
}
