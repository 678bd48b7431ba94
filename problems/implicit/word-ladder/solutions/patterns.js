function ladderLength(beginWord, endWord, wordList) {
  function patternsOf(word) {
    return Array.from(word, (_, i) => word.slice(0, i) + '*' + word.slice(i + 1));
  }

  const matching = new Map();
  for (const word of wordList) {
    for (const pattern of patternsOf(word)) {
      if (!matching.has(pattern)) matching.set(pattern, []);
      matching.get(pattern).push(word);
    }
  }

  const seen = new Set([beginWord]);
  const queue = [[beginWord, 1]];
  for (const [word, count] of queue) {
    if (word === endWord) return count;
    for (const pattern of patternsOf(word)) {
      for (const next of matching.get(pattern) ?? []) {
        if (seen.has(next)) continue;
        seen.add(next);
        queue.push([next, count + 1]);
      }
      // All its words are now seen, so the pattern has nothing more to give.
      matching.delete(pattern);
    }
  }
  return 0;
}
