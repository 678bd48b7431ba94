class Trie {
  constructor() {
    this.words = new Set();
    this.prefixes = new Set();
  }

  insert(word) {
    this.words.add(word);
    for (let end = 1; end <= word.length; end++) {
      this.prefixes.add(word.slice(0, end));
    }
  }

  search(word) {
    return this.words.has(word);
  }

  startsWith(prefix) {
    return this.prefixes.has(prefix);
  }
}
