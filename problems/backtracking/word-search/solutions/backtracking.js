function exist(board, word) {
  // Whether the word from index i onward can be traced, starting at this cell.
  function spells(r, c, i) {
    if (i === word.length) return true;
    if (r < 0 || r >= board.length || c < 0 || c >= board[r].length) return false;
    if (board[r][c] !== word[i]) return false;
    // No word holds a '#', so the path cannot come back here.
    board[r][c] = '#';
    const found =
      spells(r + 1, c, i + 1) ||
      spells(r - 1, c, i + 1) ||
      spells(r, c + 1, i + 1) ||
      spells(r, c - 1, i + 1);
    board[r][c] = word[i];
    return found;
  }

  return board.some((row, r) => row.some((_, c) => spells(r, c, 0)));
}
