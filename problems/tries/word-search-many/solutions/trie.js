function findWords(board, words) {
  const root = { children: new Map(), word: null };
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.children.has(letter)) {
        node.children.set(letter, { children: new Map(), word: null });
      }
      node = node.children.get(letter);
    }
    node.word = word;
  }

  const found = [];
  function explore(r, c, parent) {
    if (r < 0 || r >= board.length || c < 0 || c >= board[r].length) return;
    const letter = board[r][c];
    const node = parent.children.get(letter);
    if (!node) return;
    if (node.word !== null) found.push(node.word);
    // Another path may spell the same word.
    node.word = null;
    // No word holds a '#', so the path cannot come back here.
    board[r][c] = '#';
    explore(r + 1, c, node);
    explore(r - 1, c, node);
    explore(r, c + 1, node);
    explore(r, c - 1, node);
    board[r][c] = letter;
  }

  board.forEach((row, r) => row.forEach((_, c) => explore(r, c, root)));
  return found;
}
