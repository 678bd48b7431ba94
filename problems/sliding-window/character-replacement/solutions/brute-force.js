function characterReplacement(s, k) {
  let best = 0;
  for (let start = 0; start < s.length; start++) {
    const counts = new Map();
    let most = 0;
    for (let end = start; end < s.length; end++) {
      counts.set(s[end], (counts.get(s[end]) ?? 0) + 1);
      most = Math.max(most, counts.get(s[end]));
      if (end - start + 1 - most > k) break;
      best = Math.max(best, end - start + 1);
    }
  }
  return best;
}
