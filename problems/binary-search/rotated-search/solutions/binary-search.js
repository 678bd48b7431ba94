function search(nums, target) {
  let low = 0;
  let high = nums.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) return middle;
    // One half has no fall in it, so its ends tell whether it can hold the target.
    if (nums[low] <= nums[middle]) {
      if (nums[low] <= target && target < nums[middle]) high = middle - 1;
      else low = middle + 1;
    } else {
      if (nums[middle] < target && target <= nums[high]) low = middle + 1;
      else high = middle - 1;
    }
  }
  return -1;
}
