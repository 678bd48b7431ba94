function twoSum(nums, target) {
  const indexOf = new Map();
  for (let i = 0; i < nums.length; i++) {
    const partner = target - nums[i];
    // Only earlier items are in the map, so this one cannot pair with itself.
    if (indexOf.has(partner)) return [indexOf.get(partner), i];
    indexOf.set(nums[i], i);
  }
}
