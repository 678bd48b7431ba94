function findWords(board, words) {
  function spells(word, i, r, c) {
    if (i === word.length) return true;
    if (board[r]?.[c] !== word[i]) return false;
    board[r][c] = '#';
    const found =
      spells(word, i + 1, r + 1, c) ||
      spells(word, i + 1, r - 1, c) ||
      spells(word, i + 1, r, c + 1) ||
      spells(word, i + 1, r, c - 1);
    board[r][c] = word[i];
    return found;
  }

  return words.filter((word) => board.some((row, r) => row.some((_, c) => spells(word, 0, r, c))));
}
