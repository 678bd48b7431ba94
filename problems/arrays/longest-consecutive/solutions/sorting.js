function longestConsecutive(nums) {
  const values = [...new Set(nums)].sort((a, b) => a - b);
  let best = 0;
  let length = 0;
  for (let i = 0; i < values.length; i++) {
    length = i > 0 && values[i] === values[i - 1] + 1 ? length + 1 : 1;
    best = Math.max(best, length);
  }
  return best;
}
