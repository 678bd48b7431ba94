function minFlips(mat) {
  const cols = mat[0].length;
  const wholeRow = (1 << cols) - 1;
  const rows = mat.map((row) => parseInt(row.join(''), 2));

  let best = Infinity;
  for (let first = 0; first <= wholeRow; first++) {
    // The lamps pressed in the row above, and in this one.
    let above = 0;
    let here = first;
    let presses = 0;
    for (const row of rows) {
      for (let c = 0; c < cols; c++) presses += (here >> c) & 1;
      // Whatever is still lit in this row can only be put out from below.
      const below = (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & wholeRow;
      above = here;
      here = below;
    }
    // Nothing lies below the last row, so it must have come out dark.
    if (here === 0) best = Math.min(best, presses);
  }
  return best === Infinity ? -1 : best;
}
