function topKFrequent(nums, k) {
  const counts = new Map();
  for (const num of nums) counts.set(num, (counts.get(num) ?? 0) + 1);
  const values = [...counts.keys()];
  values.sort((a, b) => counts.get(b) - counts.get(a));
  return values.slice(0, k);
}
