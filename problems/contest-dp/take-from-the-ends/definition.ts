import { type Conclusion, int, layoutOf, numeral, stdioDefinition, sum } from '../../kit/index.ts';
import { terms } from '../../kit/subproblems.ts';

export interface Input {
  x: number[];
}

export const MOST = 5000;
export const LARGEST = 1e9;

/** A proof follows a game of up to this many cards to its end. */
const PLAYED = 20;

export const layout = layoutOf('n / x[n]', { n: int(1, MOST), x: int(-LARGEST, LARGEST) });

/** Whoever moves gets all of a stretch but what the other player can score in the rest. */
function scoreOf(x: number[]): number {
  const scores = new Float64Array(x.length);
  for (let left = x.length - 1; left >= 0; left--) {
    let total = (scores[left] = x[left]);
    for (let right = left + 1; right < x.length; right++) {
      total += x[right];
      scores[right] = total - Math.min(scores[right], scores[right - 1]);
    }
  }
  return scores.at(-1) ?? 0;
}

/** The scores of the player to move and of the other, by the rules alone. */
function playOut(x: number[]): number[] {
  if (x.length === 0) return [0, 0];
  const [left, right] = [0, x.length - 1].map((end) => {
    const [theirs, mine] = playOut(x.toSpliced(end, 1));
    return [mine + x[end], theirs];
  });
  return left[0] >= right[0] ? left : right;
}

/** What the first player scores by starting at the left end, and at the right. */
const openingsOf = (x: number[]): number[] =>
  [x.slice(1), x.slice(0, -1)].map((rest) => sum(x) - scoreOf(rest));

/** The indices of the cards, in the order in which best play takes them. */
function bestGame(x: number[], first = 0): number[] {
  if (x.length === 0) return [];
  const [left, right] = openingsOf(x);
  return left >= right
    ? [first, ...bestGame(x.slice(1), first + 1)]
    : [first + x.length - 1, ...bestGame(x.slice(0, -1), first)];
}

function conclude({ x }: Input): Conclusion {
  if (x.length === 1) return { text: 'The first player must take the only card.' };
  const [left, right] = openingsOf(x);
  const text = `Against the best replies, starting at the left end scores ${numeral(left)}, and starting at the right end ${numeral(right)}.`;
  const pointers = { start: left >= right ? 0 : x.length - 1 };
  if (x.length > PLAYED) return { text, marks: { x: { pointers } } };
  const game = bestGame(x);
  const [marked, others] = [0, 1].map((player) => game.filter((_, turn) => turn % 2 === player));
  const [mine, theirs] = [marked, others].map((taken) => taken.map((card) => x[card]));
  return {
    text: `${text} In one such game the first player takes ${terms(mine, '+')}, and the second ${terms(theirs, '+')}.`,
    marks: { x: { marked, pointers } },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: ({ x }) => [scoreOf(x)],
  solveSlowly: ({ x }) => (x.length <= 8 ? [playOut(x)[0]] : undefined),
  conclude,
});
