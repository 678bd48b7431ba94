const [height, width, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const n = Number(height);
const m = Number(width);

const WAYS = [
  { letter: 'L', down: 0, right: -1 },
  { letter: 'R', down: 0, right: 1 },
  { letter: 'U', down: -1, right: 0 },
  { letter: 'D', down: 1, right: 0 },
];

// The cell in row r and column c is number r * m + c.
const cells = rows.join('');
const start = cells.indexOf('A');
const goal = cells.indexOf('B');

// For each cell, the move that first entered it. The start needs none, but must count as seen.
const entered = new Array(n * m).fill(null);
entered[start] = {};
const queue = [start];
for (const cell of queue) {
  const row = Math.floor(cell / m);
  const column = cell % m;
  for (const way of WAYS) {
    const r = row + way.down;
    const c = column + way.right;
    if (r < 0 || r >= n || c < 0 || c >= m) continue;
    const next = r * m + c;
    if (cells[next] === '#' || entered[next]) continue;
    entered[next] = way;
    queue.push(next);
  }
}

if (entered[goal]) {
  const moves = [];
  for (let cell = goal; cell !== start;) {
    const { letter, down, right } = entered[cell];
    moves.push(letter);
    cell -= down * m + right;
  }
  console.log(`YES\n${moves.length}\n${moves.reverse().join('')}`);
} else {
  console.log('NO');
}
