function groupAnagrams(strs) {
  const groups = [];
  for (const word of strs) {
    const letters = [...word].sort().join('');
    const group = groups.find((other) => other.letters === letters);
    if (group) group.words.push(word);
    else groups.push({ letters, words: [word] });
  }
  return groups.map((group) => group.words);
}
