const [height, width, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const n = Number(height);
const m = Number(width);

const WAYS = [
  { letter: 'L', down: 0, right: -1 },
  { letter: 'R', down: 0, right: 1 },
  { letter: 'U', down: -1, right: 0 },
  { letter: 'D', down: 1, right: 0 },
];

const cells = rows.join('');
const start = cells.indexOf('A');
const goal = cells.indexOf('B');

const distance = new Array(n * m).fill(-1);
const entered = new Array(n * m).fill(null);
distance[start] = 0;
for (let d = 0, furthest = 0; d <= furthest; d++) {
  // The whole grid, for every distance.
  for (let cell = 0; cell < n * m; cell++) {
    if (distance[cell] !== d) continue;
    for (const way of WAYS) {
      const r = Math.floor(cell / m) + way.down;
      const c = (cell % m) + way.right;
      if (r < 0 || r >= n || c < 0 || c >= m) continue;
      const next = r * m + c;
      if (cells[next] === '#' || distance[next] >= 0) continue;
      distance[next] = furthest = d + 1;
      entered[next] = way;
    }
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
