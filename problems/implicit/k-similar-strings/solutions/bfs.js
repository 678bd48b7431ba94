function kSimilarity(s1, s2) {
  const seen = new Set([s1]);
  const queue = [[s1, 0]];

  // The strings are anagrams, so the search always gets to s2.
  for (const [row, swaps] of queue) {
    if (row === s2) return swaps;
    let i = 0;
    while (row[i] === s2[i]) i++;

    // Try only the swaps that put place i right, with a letter that is itself out of place.
    for (let j = i + 1; j < row.length; j++) {
      if (row[j] !== s2[i] || row[j] === s2[j]) continue;
      const next = row.slice(0, i) + row[j] + row.slice(i + 1, j) + row[i] + row.slice(j + 1);
      if (seen.has(next)) continue;
      seen.add(next);
      queue.push([next, swaps + 1]);
    }
  }
}
