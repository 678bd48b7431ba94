function groupAnagrams(strs) {
  const groups = [];
  for (const word of strs) {
    const letters = [...word].sort();
    const group = groups.find(
      (other) =>
        other.letters.length === letters.length &&
        other.letters.every((letter, i) => letter === letters[i]),
    );
    if (group) group.words.push(word);
    else groups.push({ letters, words: [word] });
  }
  return groups.map((group) => group.words);
}
