/** Wrong programs in other styles than the shown solutions. Each has one of the options below. */

const lock = ({
  guard = "if (dead.includes('0000')) return -1;",
  down = '(d + 9) % 10',
  start = 0,
  done = 'return n',
  end = 'return -1',
  blocked = 'dead',
  more = 'q.length',
}) => `
var openLock = function (dead, target) {
  ${guard}
  const dist = {};
  for (const code of ${blocked}) dist[code] = -1;
  const q = [['0000', ${start}]];
  while (${more}) {
    const [code, n] = q.shift();
    if (code == target) ${done};
    [...code].map(Number).forEach((d, i, digits) => {
      for (const e of [${down}, (d + 1) % 10]) {
        const next = digits.with(i, e).join('');
        if (!(next in dist)) q.push([next, (dist[next] = n + 1)]);
      }
    });
  }
  ${end};
};`;

const puzzle = ({
  goal = '1,2,3,4,5,0',
  sideways = 'Math.floor(z / 3) == Math.floor(t / 3)',
  key = 'String(b)',
  test = 'String(b) == goal',
}) => `
class Solution {
  slidingPuzzle(board) {
    const goal = '${goal}', q = new Queue([{ b: [...board[0], ...board[1]], n: 0 }]), done = new Map();
    while (!q.isEmpty()) {
      const { b, n } = q.dequeue();
      if (${test}) return n;
      const z = b.indexOf(0);
      if (done.has(${key})) continue;
      done.set(${key}, true);
      for (const t of [z + 3, z - 3, z + 1, z - 1])
        if (t in b && (Math.abs(t - z) == 3 || ${sideways})) q.enqueue({ b: b.with(z, b[t]).with(t, 0), n: n + 1 });
    }
    return -1;
  }
}`;

const walk = ({ starts = 'g.keys()', step = 'true', best = 'Math.min(...table[full])' }) => `
const shortestPathLength = (g) => {
  const full = 2 ** g.length - 1, table = [];
  for (let m = 0; m <= full; m++) table.push(g.map(() => Infinity));
  const work = [];
  for (const s of ${starts}) (table[1 << s][s] = 0), work.push(s, 1 << s);
  for (let i = 0; i < work.length; i += 2) {
    const u = work[i], m = work[i + 1];
    for (const v of g[u]) {
      const k = m | (1 << v);
      if (${step} && table[k][v] == Infinity) (table[k][v] = table[m][u] + 1), work.push(v, k);
    }
  }
  const answer = ${best};
  return answer == Infinity ? -1 : answer;
};`;

/** [what is wrong, problem, source, the right diagnosis or none] */
export const WRONG_PROGRAMS = [
  ['ignores a dead start', '752', lock({ guard: '' }), 'dead-start'],
  [
    'compares numbers with strings',
    '752',
    lock({ blocked: 'dead.map((d) => d + " ")' }),
    'ignores-dead-ends',
  ],
  ['turns up only', '752', lock({ down: 'd' }), 'one-direction'],
  ['stops at depth 20', '752', lock({ more: 'q.length && q[0][1] <= 20' }), 'depth-cap'],
  ['counts from one', '752', lock({ start: 1 }), 'off-by-one'],
  ['only prints', '752', lock({ done: '{ console.log(n); return }' }), 'nothing-returned'],
  ['returns text', '752', lock({ done: 'return String(n)' }), 'wrong-type'],
  [
    'says 0 for impossible',
    '752',
    lock({ guard: "if (dead.includes('0000')) return 0;", end: 'return 0' }),
    'wrong-impossible',
  ],
  ['doubles', '752', lock({ done: 'return 2 * n' }), undefined],
  ['turns two notches', '752', lock({ down: '(d + 8) % 10' }), undefined],
  ['reads three dead ends', '752', lock({ blocked: 'dead.slice(0, 3)' }), undefined],
  ['slides across rows', '773', puzzle({ sideways: 'true' }), 'wraps-rows'],
  ['puts the gap first', '773', puzzle({ goal: '0,1,2,3,4,5' }), 'wrong-goal'],
  ['misses the solved board', '773', puzzle({ test: 'n && String(b) == goal' }), undefined],
  ['remembers only the gap', '773', puzzle({ key: 'z' }), 'seen-by-gap'],
  ['gives up at once', '773', 'const slidingPuzzle = () => -1;', undefined],
  ['starts at node 0', '847', walk({ starts: '[0]' }), 'starts-at-zero'],
  ['never goes back', '847', walk({ step: 'k != m' }), 'never-revisits'],
  ['ends at the last node', '847', walk({ best: 'table[full].at(-1)' }), undefined],
  ['guesses a line', '847', 'const shortestPathLength = (g) => g.length - 1;', undefined],
];
