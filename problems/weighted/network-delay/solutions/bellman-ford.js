function networkDelayTime(times, n, k) {
  const earliest = new Array(n + 1).fill(Infinity);
  earliest[k] = 0;

  // After i passes, every quickest route of up to i flights has been found.
  let improved = true;
  while (improved) {
    improved = false;
    for (const [from, to, minutes] of times) {
      if (earliest[from] + minutes < earliest[to]) {
        earliest[to] = earliest[from] + minutes;
        improved = true;
      }
    }
  }
  const last = Math.max(...earliest.slice(1));
  return last === Infinity ? -1 : last;
}
