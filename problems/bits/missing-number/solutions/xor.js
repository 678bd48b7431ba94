function missingNumber(nums) {
  // With the indices, this makes up the whole range.
  let missing = nums.length;
  // Each value that is present cancels the equal one in the range.
  for (const [i, num] of nums.entries()) missing ^= i ^ num;
  return missing;
}
