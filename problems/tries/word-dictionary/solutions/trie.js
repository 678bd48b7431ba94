class WordDictionary {
  constructor() {
    this.root = { children: new Map(), isWord: false };
  }

  addWord(word) {
    let node = this.root;
    for (const letter of word) {
      if (!node.children.has(letter)) {
        node.children.set(letter, { children: new Map(), isWord: false });
      }
      node = node.children.get(letter);
    }
    node.isWord = true;
  }

  search(word) {
    // Whether the pattern from index i onward leads from this node to the end of a word.
    function matches(node, i) {
      if (i === word.length) return node.isWord;
      if (word[i] !== '.') {
        return node.children.has(word[i]) && matches(node.children.get(word[i]), i + 1);
      }
      for (const child of node.children.values()) {
        if (matches(child, i + 1)) return true;
      }
      return false;
    }
    return matches(this.root, 0);
  }
}
