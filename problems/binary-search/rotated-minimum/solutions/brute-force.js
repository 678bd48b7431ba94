function findMin(nums) {
  let least = nums[0];
  for (const num of nums) least = Math.min(least, num);
  return least;
}
