function exist(board, word) {
  function extend(r, c, path, letters) {
    const cell = r * board[0].length + c;
    if (!board[r]?.[c] || path.includes(cell)) return false;
    letters += board[r][c];
    if (letters.length === word.length) return letters === word;
    const longer = [...path, cell];
    return (
      extend(r + 1, c, longer, letters) ||
      extend(r - 1, c, longer, letters) ||
      extend(r, c + 1, longer, letters) ||
      extend(r, c - 1, longer, letters)
    );
  }

  return board.some((row, r) => row.some((_, c) => extend(r, c, [], '')));
}
