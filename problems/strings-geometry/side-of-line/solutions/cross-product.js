const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
// Products reach 4e18, and a number is exact only up to about 9e15.
const next = () => BigInt(tokens[at++]);

const t = Number(next());
const answers = [];
for (let test = 0; test < t; test++) {
  const [x1, y1, x2, y2, x3, y3] = [next(), next(), next(), next(), next(), next()];
  const [ux, uy] = [x2 - x1, y2 - y1];
  const [vx, vy] = [x3 - x1, y3 - y1];
  const cross = ux * vy - uy * vx;
  if (cross > 0n) answers.push('LEFT');
  else if (cross < 0n) answers.push('RIGHT');
  else answers.push('TOUCH');
}
console.log(answers.join('\n'));
