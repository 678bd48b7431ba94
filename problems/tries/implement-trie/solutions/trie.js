class Trie {
  constructor() {
    this.root = { children: new Map(), isWord: false };
  }

  insert(word) {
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
    const node = this.find(word);
    return node !== null && node.isWord;
  }

  startsWith(prefix) {
    return this.find(prefix) !== null;
  }

  // The node that `text` leads to, or null if the way breaks off.
  find(text) {
    let node = this.root;
    for (const letter of text) {
      if (!node.children.has(letter)) return null;
      node = node.children.get(letter);
    }
    return node;
  }
}
