function missingNumber(nums) {
  for (let value = 0; value <= nums.length; value++) {
    if (!nums.includes(value)) return value;
  }
}
