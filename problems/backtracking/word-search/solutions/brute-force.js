function exist(board, word) {
  function extend(r, c, path, letters) {
    if (!board[r]?.[c] || path.some(([row, col]) => row === r && col === c)) return false;
    letters += board[r][c];
    if (letters.length === word.length) return letters === word;
    const longer = [...path, [r, c]];
    return (
      extend(r + 1, c, longer, letters) ||
      extend(r - 1, c, longer, letters) ||
      extend(r, c + 1, longer, letters) ||
      extend(r, c - 1, longer, letters)
    );
  }

  return board.some((row, r) => row.some((_, c) => extend(r, c, [], '')));
}
