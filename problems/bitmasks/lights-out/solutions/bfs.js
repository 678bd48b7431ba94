// A press flips the lamp itself and its four neighbours.
const CROSS = [
  [0, 0],
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

function minFlips(mat) {
  const rows = mat.length;
  const cols = mat[0].length;
  const bit = (r, c) => 1 << (r * cols + c);

  // Pack the panel into one number, and likewise the lamps that each press flips.
  let start = 0;
  const crosses = [];
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (mat[r][c] === 1) start |= bit(r, c);
      let cross = 0;
      for (const [dr, dc] of CROSS) {
        const nr = r + dr;
        const nc = c + dc;
        if (nr >= 0 && nr < rows && nc >= 0 && nc < cols) cross |= bit(nr, nc);
      }
      crosses.push(cross);
    }
  }

  const seen = new Set([start]);
  let level = [start];
  for (let presses = 0; level.length > 0; presses++) {
    const nextLevel = [];
    for (const lit of level) {
      if (lit === 0) return presses;
      for (const cross of crosses) {
        const next = lit ^ cross;
        if (seen.has(next)) continue;
        seen.add(next);
        nextLevel.push(next);
      }
    }
    level = nextLevel;
  }
  return -1;
}
