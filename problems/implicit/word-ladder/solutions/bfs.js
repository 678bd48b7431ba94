function ladderLength(beginWord, endWord, wordList) {
  // A word leaves this set when it joins the queue, so none is queued twice.
  const unused = new Set(wordList);
  unused.delete(beginWord);
  const queue = [[beginWord, 1]];

  for (const [word, count] of queue) {
    if (word === endWord) return count;
    for (let i = 0; i < word.length; i++) {
      const before = word.slice(0, i);
      const after = word.slice(i + 1);
      for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
        const next = before + letter + after;
        if (!unused.has(next)) continue;
        unused.delete(next);
        queue.push([next, count + 1]);
      }
    }
  }
  return 0;
}
