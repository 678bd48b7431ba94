function findLadders(beginWord, endWord, wordList) {
  const unused = new Set(wordList);
  // For each word reached, all its neighbours in the level before.
  const parents = new Map();

  let level = [beginWord];
  while (level.length > 0) {
    // Words are used up a whole level at a time, so that each can gain several parents.
    for (const word of level) unused.delete(word);
    const nextLevel = [];
    for (const word of level) {
      for (let i = 0; i < word.length; i++) {
        const before = word.slice(0, i);
        const after = word.slice(i + 1);
        for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
          const next = before + letter + after;
          if (!unused.has(next)) continue;
          if (!parents.has(next)) {
            parents.set(next, []);
            nextLevel.push(next);
          }
          parents.get(next).push(word);
        }
      }
    }
    level = nextLevel;
  }
  if (!parents.has(endWord)) return [];

  const ladders = [];
  const trail = [];
  function walkBack(word) {
    trail.push(word);
    if (word === beginWord) ladders.push([...trail].reverse());
    else for (const parent of parents.get(word)) walkBack(parent);
    trail.pop();
  }
  walkBack(endWord);
  return ladders;
}
