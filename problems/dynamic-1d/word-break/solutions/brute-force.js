function wordBreak(s, wordDict) {
  function canCutFrom(start) {
    if (start === s.length) return true;
    return wordDict.some((word) => s.startsWith(word, start) && canCutFrom(start + word.length));
  }
  return canCutFrom(0);
}
