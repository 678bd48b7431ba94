const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

// Negative if the way from a through b to c turns right. The products are too large for numbers.
const cross = (a, b, c) =>
  BigInt(b.x - a.x) * BigInt(c.y - a.y) - BigInt(b.y - a.y) * BigInt(c.x - a.x);

// Its last point is left to the other half.
function halfHull(points) {
  const chain = [];
  for (const point of points) {
    while (chain.length >= 2 && cross(chain.at(-2), chain.at(-1), point) < 0n) chain.pop();
    chain.push(point);
  }
  return chain.slice(0, -1);
}

const points = Array.from({ length: next() }, () => ({ x: next(), y: next() }));
points.sort((a, b) => a.x - b.x || a.y - b.y);

const hull = [...halfHull(points), ...halfHull(points.toReversed())];
console.log(hull.length);
console.log(hull.map(({ x, y }) => `${x} ${y}`).join('\n'));
