class WordDictionary {
  constructor() {
    this.words = [];
  }

  addWord(word) {
    this.words.push(word);
  }

  search(word) {
    const symbols = [...word];
    return this.words.some(
      (stored) =>
        stored.length === word.length &&
        symbols.every((symbol, i) => symbol === '.' || symbol === stored[i]),
    );
  }
}
