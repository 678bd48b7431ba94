function solveSudoku(board) {
  function fits(row, col, digit) {
    for (let i = 0; i < 9; i++) {
      if (board[row][i] === digit || board[i][col] === digit) return false;
    }
    const top = row - (row % 3);
    const left = col - (col % 3);
    for (let r = top; r < top + 3; r++) {
      for (let c = left; c < left + 3; c++) {
        if (board[r][c] === digit) return false;
      }
    }
    return true;
  }

  // Fills the cells from this one on, in reading order, and says whether that worked.
  function fill(cell) {
    if (cell === 81) return true;
    const row = Math.floor(cell / 9);
    const col = cell % 9;
    if (board[row][col] !== '.') return fill(cell + 1);

    for (const digit of '123456789') {
      if (!fits(row, col, digit)) continue;
      board[row][col] = digit;
      if (fill(cell + 1)) return true;
      board[row][col] = '.';
    }
    return false;
  }

  fill(0);
}
