function productExceptSelf(nums) {
  return nums.map((_, i) => {
    let before = 1;
    for (let j = 0; j < i; j++) before *= nums[j];
    let after = 1;
    for (let j = nums.length - 1; j > i; j--) after *= nums[j];
    return before * after;
  });
}
