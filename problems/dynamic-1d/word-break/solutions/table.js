function wordBreak(s, wordDict) {
  const words = new Set(wordDict);
  // canCut[end] says whether the first `end` letters can be cut into words.
  const canCut = Array(s.length + 1).fill(false);
  canCut[0] = true;
  for (let end = 1; end <= s.length; end++) {
    for (let start = 0; start < end; start++) {
      if (canCut[start] && words.has(s.slice(start, end))) {
        canCut[end] = true;
        break;
      }
    }
  }
  return canCut[s.length];
}
