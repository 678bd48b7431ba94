const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

// Negative if c is right of the line from a to b.
const cross = (a, b, c) =>
  BigInt(b.x - a.x) * BigInt(c.y - a.y) - BigInt(b.y - a.y) * BigInt(c.x - a.x);
// It only has to order points along one line.
const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

const points = Array.from({ length: next() }, () => ({ x: next(), y: next() }));
const start = points.reduce((a, b) => ((a.x - b.x || a.y - b.y) < 0 ? a : b));

const hull = [];
let from = start;
do {
  // Two passes over all the points, for every corner.
  let to = from;
  for (const point of points) {
    const side = cross(from, to, point);
    if (side < 0n || (side === 0n && distance(from, point) > distance(from, to))) to = point;
  }
  for (const point of points) {
    if (point !== to && cross(from, to, point) === 0n) hull.push(point);
  }
  from = to;
} while (from !== start);

console.log(hull.length);
console.log(hull.map(({ x, y }) => `${x} ${y}`).join('\n'));
