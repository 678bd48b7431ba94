function spiralOrder(matrix) {
  const [height, width] = [matrix.length, matrix[0].length];
  const seen = matrix.map((row) => row.map(() => false));
  const isOpen = (r, c) => r >= 0 && r < height && c >= 0 && c < width && !seen[r][c];
  const values = [];
  let [r, c, dr, dc] = [0, 0, 0, 1];
  while (values.length < height * width) {
    values.push(matrix[r][c]);
    seen[r][c] = true;
    // This is a right turn: right, down, left, up.
    if (!isOpen(r + dr, c + dc)) [dr, dc] = [dc, -dr];
    r += dr;
    c += dc;
  }
  return values;
}
