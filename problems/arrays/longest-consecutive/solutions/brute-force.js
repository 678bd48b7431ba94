function longestConsecutive(nums) {
  let best = 0;
  for (const first of nums) {
    let length = 1;
    while (nums.includes(first + length)) length++;
    best = Math.max(best, length);
  }
  return best;
}
