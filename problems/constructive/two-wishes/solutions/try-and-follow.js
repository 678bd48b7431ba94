const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const n = Number(tokens[at++]);
const m = Number(tokens[at++]);

// A lamp is an even node when on, and the next when off. So node ^ 1 is the opposite.
function nextWish() {
  const isOff = tokens[at++] === '-';
  return 2 * (Number(tokens[at++]) - 1) + Number(isOff);
}

const forces = Array.from({ length: 2 * m }, () => []);
for (let guest = 0; guest < n; guest++) {
  const a = nextWish();
  const b = nextWish();
  forces[a ^ 1].push(b);
  forces[b ^ 1].push(a);
}

const isChosen = new Array(2 * m).fill(false);

// Chooses a node and all that it forces. At a clash it undoes them, so that work is lost.
function attempt(first) {
  const chosen = [];
  const waiting = [first];
  for (const node of waiting) {
    if (isChosen[node]) continue;
    if (isChosen[node ^ 1]) {
      for (const other of chosen) isChosen[other] = false;
      return false;
    }
    isChosen[node] = true;
    chosen.push(node);
    for (const to of forces[node]) waiting.push(to);
  }
  return true;
}

const signs = [];
for (let node = 0; node < 2 * m; node += 2) {
  if (attempt(node)) signs.push('+');
  else if (attempt(node + 1)) signs.push('-');
  else break;
}
console.log(signs.length === m ? signs.join(' ') : 'IMPOSSIBLE');
