const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const n = Number(tokens[at++]);
const m = Number(tokens[at++]);

// A lamp is an even node when on, and the next when off. So node ^ 1 is the opposite.
function nextWish() {
  const isOff = tokens[at++] === '-';
  return 2 * (Number(tokens[at++]) - 1) + Number(isOff);
}

const size = 2 * m;
const forces = Array.from({ length: size }, () => []);
const forcedBy = Array.from({ length: size }, () => []);
function link(from, to) {
  forces[from].push(to);
  forcedBy[to].push(from);
}
for (let guest = 0; guest < n; guest++) {
  const a = nextWish();
  const b = nextWish();
  link(a ^ 1, b);
  link(b ^ 1, a);
}

const seen = new Array(size).fill(false);
const finished = [];
function visit(node) {
  if (seen[node]) return;
  seen[node] = true;
  for (const to of forces[node]) visit(to);
  finished.push(node);
}
for (const node of forces.keys()) visit(node);

// Going backwards from the last to finish numbers the components in topological order.
const component = new Array(size).fill(null);
function label(node, id) {
  if (component[node] !== null) return;
  component[node] = id;
  for (const from of forcedBy[node]) label(from, id);
}
finished.reverse().forEach((node, id) => label(node, id));

const signs = [];
for (let node = 0; node < size; node += 2) {
  const [on, off] = [component[node], component[node + 1]];
  if (on !== off) signs.push(on > off ? '+' : '-');
}
console.log(signs.length === m ? signs.join(' ') : 'IMPOSSIBLE');
