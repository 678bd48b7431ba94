function longestConsecutive(nums) {
  const values = new Set(nums);
  let best = 0;
  for (const first of values) {
    // Only a run's first value walks it, so each run is walked once.
    if (values.has(first - 1)) continue;
    let length = 1;
    while (values.has(first + length)) length++;
    best = Math.max(best, length);
  }
  return best;
}
