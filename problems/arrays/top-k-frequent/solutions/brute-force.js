function topKFrequent(nums, k) {
  const counted = [];
  for (const value of new Set(nums)) {
    const count = nums.filter((num) => num === value).length;
    counted.push({ value, count });
  }
  counted.sort((a, b) => b.count - a.count);
  return counted.slice(0, k).map(({ value }) => value);
}
