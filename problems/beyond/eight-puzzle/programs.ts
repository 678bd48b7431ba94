import type { Programs } from '../../../judge/problem/definition.ts';
import aStar from './solutions/a-star.js?raw';

// Both edits are needed: if boards may be expanded again, this estimate does no harm on a 3×3 board.
const countsGap = aStar
  .replace('tile === 0 ? 0 :', 'tile === 0 ? apart(place, 8) :')
  .replace('return route;', "return route;\n    fewest.set(tiles.join(''), 0);");

const chargesEveryPair = `${aStar.replace('left: estimate(tiles)', 'left: estimate(tiles) + 2 * conflicts(tiles)')}
function conflicts(tiles) {
  let pairs = 0;
  for (const lineOf of [(place) => Math.floor(place / 3), (place) => place % 3]) {
    const own = [...tiles.keys()].filter((at) => tiles[at] && lineOf(at) === lineOf(tiles[at] - 1));
    for (const a of own) {
      pairs += own.filter((b) => a < b && lineOf(a) === lineOf(b) && tiles[a] > tiles[b]).length;
    }
  }
  return pairs;
}`;

const NO_TILE =
  'Beyond the top or bottom row there is no tile. The swap makes a string that is no board, and leads to nothing new.';

export default {
  solutions: [
    { id: 'bfs', title: 'Plain BFS' },
    { id: 'a-star', title: 'A* with a parity test' },
  ],
  mistakes: [
    {
      id: 'names-the-tile',
      verdict: 'wrong-answer',
      hint: 'The letters say where the gap goes, not the tile. When a tile slides up, the gap moves down, which is `D`.',
      program: {
        solution: 'a-star',
        find: 'route + letter',
        replace: "route + { U: 'D', D: 'U', L: 'R', R: 'L' }[letter]",
      },
    },
    {
      id: 'backwards',
      verdict: 'wrong-answer',
      hint: 'Your moves are in reverse order. Following parents back from the goal gives the last move first, so turn the list round.',
      program: { solution: 'a-star', find: 'route + letter', replace: 'letter + route' },
    },
    {
      id: 'empty-is-null',
      verdict: 'wrong-answer',
      hint: 'A solved board gives `""`, not `null` or `None`. Test the start too, and remember that the empty string counts as false.',
      program: { solution: 'a-star', find: 'return route;', replace: 'return route || null;' },
    },
    {
      id: 'wraps-rows',
      verdict: 'wrong-answer',
      hint: 'On the flattened board, places 2 and 3 are consecutive but do not touch, and nor do 5 and 6. Check the column before moving sideways.',
      program: { solution: 'a-star', find: ' || apart(place, gap) !== 1', replace: '' },
    },
    {
      id: 'keeps-first-route',
      verdict: 'wrong-answer',
      hint: 'Your moves work, but are not always the fewest. Unlike BFS, A\\* may first find a board by a longer route. Remember the fewest moves to each board, and queue it again when you beat them.',
      program: { solution: 'a-star', find: ' && fewest.get(key) <= route.length', replace: '' },
    },
    {
      id: 'gap-in-estimate',
      verdict: 'wrong-answer',
      hint: 'Your moves work, but are not always the fewest. Check that your estimate leaves the gap out. One move shifts a tile and the gap together, so counting both can overestimate.',
      program: countsGap,
    },
    {
      id: 'charges-every-pair',
      verdict: 'wrong-answer',
      hint: 'Your moves work, but on rare boards are not the fewest, so your estimate may be too high. If it counts linear conflicts, charge for each tile that must step aside, not for each pair: three tiles in reverse make three pairs, but only two need to move.',
      program: chargesEveryPair,
    },
    {
      id: 'inflated-estimate',
      verdict: 'wrong-answer',
      hint: 'Your moves work, but are not always the fewest. An estimate must never exceed the moves that remain, so do not scale it up, even a little.',
      program: { solution: 'a-star', find: '+ entry.left', replace: '+ 1.2 * entry.left' },
    },
    {
      id: 'gap-in-parity',
      verdict: 'wrong-answer',
      hint: 'You give up on boards that can be solved. When you count the pairs that are in the wrong order, leave the gap out: it is not a tile.',
      program: { solution: 'a-star', find: 'tiles[j] !== 0 && ', replace: '' },
    },
  ],
  equivalent: {
    '22:20 || → &&': NO_TILE,
    '22:11 r < 0 → false': NO_TILE,
    '22:20 r > 2 → false': NO_TILE,
  },
} satisfies Programs;
