function characterReplacement(s, k) {
  const counts = new Map();
  let most = 0;
  let left = 0;
  let best = 0;
  for (let right = 0; right < s.length; right++) {
    counts.set(s[right], (counts.get(s[right]) ?? 0) + 1);
    // It is never lowered, since only a higher count can give a longer run.
    most = Math.max(most, counts.get(s[right]));
    while (right - left + 1 - most > k) {
      counts.set(s[left], counts.get(s[left]) - 1);
      left++;
    }
    best = Math.max(best, right - left + 1);
  }
  return best;
}
