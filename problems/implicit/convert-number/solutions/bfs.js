function minimumOperations(nums, start, goal) {
  const seen = new Set([start]);
  const queue = [[start, 0]];

  for (const [value, operations] of queue) {
    for (const num of nums) {
      for (const result of [value + num, value - num, value ^ num]) {
        // The goal may lie outside the range, so look for it first.
        if (result === goal) return operations + 1;
        if (result < 0 || result > 1000) continue;
        if (seen.has(result)) continue;
        seen.add(result);
        queue.push([result, operations + 1]);
      }
    }
  }
  return -1;
}
