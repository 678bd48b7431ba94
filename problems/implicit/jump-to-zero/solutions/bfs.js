function canReach(arr, start) {
  const seen = new Set([start]);
  const queue = [start];

  // The loop also meets the boards that are pushed while it runs.
  for (const at of queue) {
    if (arr[at] === 0) return true;
    for (const next of [at - arr[at], at + arr[at]]) {
      if (next < 0 || next >= arr.length || seen.has(next)) continue;
      seen.add(next);
      queue.push(next);
    }
  }
  return false;
}
