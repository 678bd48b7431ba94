function topKFrequent(nums, k) {
  const counts = new Map();
  for (const num of nums) counts.set(num, (counts.get(num) ?? 0) + 1);

  // buckets[c] holds the values that occur c times.
  const buckets = Array.from({ length: nums.length + 1 }, () => []);
  for (const [num, count] of counts) buckets[count].push(num);

  const top = [];
  for (const bucket of buckets.reverse()) {
    for (const num of bucket) {
      top.push(num);
      if (top.length === k) return top;
    }
  }
}
