function solveSudoku(board) {
  // Bit d is set where the digit d is taken.
  const rows = Array(9).fill(0);
  const cols = Array(9).fill(0);
  const boxes = Array(9).fill(0);

  function toggle({ r, c, box }, digit) {
    rows[r] ^= 1 << digit;
    cols[c] ^= 1 << digit;
    boxes[box] ^= 1 << digit;
  }

  const empty = [];
  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      const cell = { r, c, box: Math.floor(r / 3) * 3 + Math.floor(c / 3) };
      if (board[r][c] === '.') empty.push(cell);
      else toggle(cell, Number(board[r][c]));
    }
  }

  function optionsFor({ r, c, box }) {
    const taken = rows[r] | cols[c] | boxes[box];
    const options = [];
    for (let digit = 1; digit <= 9; digit++) {
      if ((taken & (1 << digit)) === 0) options.push(digit);
    }
    return options;
  }

  function fill() {
    let best = null;
    for (const cell of empty) {
      if (board[cell.r][cell.c] !== '.') continue;
      const options = optionsFor(cell);
      if (best === null || options.length < best.options.length) best = { cell, options };
      // A forced cell or a dead end needs no guess, so look no further.
      if (options.length <= 1) break;
    }
    if (best === null) return true;

    const { cell, options } = best;
    for (const digit of options) {
      board[cell.r][cell.c] = String(digit);
      toggle(cell, digit);
      if (fill()) return true;
      toggle(cell, digit);
      board[cell.r][cell.c] = '.';
    }
    return false;
  }

  fill();
}
