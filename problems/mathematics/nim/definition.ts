import {
  type Conclusion,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
  sum,
  times,
  where,
} from '../../kit/index.ts';

export interface Input {
  games: { x: number[] }[];
}

export const MOST = 200_000;
export const LARGEST = 1e9;

export const layout = layoutOf(
  't / games: t × (n / x[n])',
  { t: int(1, MOST), n: where(int(1, MOST), { total: MOST }), x: int(1, LARGEST) },
  { answers: { each: 'games', noun: 'game' } },
);

export const nimSum = (heaps: number[]): number => heaps.reduce((all, heap) => all ^ heap, 0);

/** Games of up to this many stones have some 2,700 positions between them. */
const SEARCHED = 20;

const outcomes = new Map<string, boolean>();

/** By the rules alone: a position wins if some move leaves one that does not. */
function wins(heaps: number[]): boolean {
  const key = heaps
    .filter(Boolean)
    .sort((a, b) => a - b)
    .join();
  if (!outcomes.has(key)) {
    const moves = heaps.flatMap((heap, at) => times(heap, (left) => heaps.with(at, left)));
    outcomes.set(
      key,
      moves.some((next) => !wins(next)),
    );
  }
  return outcomes.get(key)!;
}

const winner = (isFirst: boolean): string => (isFirst ? 'first' : 'second');

function conclude({ games }: Input): Conclusion {
  const { x } = games.at(-1)!;
  const all = nimSum(x);
  const lead = `${games.length > 1 ? `In game ${numeral(games.length)} the` : 'The'} XOR of the heaps is ${numeral(all)}.`;
  if (all === 0)
    return {
      text: `${lead} Every move changes that, and the second player can always bring it back, until no stone is left.`,
    };
  const at = x.findIndex((heap) => (heap ^ all) < heap);
  const left = x[at] ^ all;
  const rest =
    x.length === 1 ? 'and so wins' : 'which makes it 0, and restores that after every reply';
  return {
    text: `${lead} The first player takes ${left === 0 ? 'all of' : `${numeral(x[at] - left)} from`} heap ${numeral(at + 1)}, ${rest}.`,
    marks: { x: { marked: [at], pointers: { [`leave ${left}`]: at } } },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: ({ games }) => games.map(({ x }) => winner(nimSum(x) !== 0)),
  solveSlowly: ({ games }) =>
    games.every(({ x }) => sum(x) <= SEARCHED) ? games.map(({ x }) => winner(wins(x))) : undefined,
  conclude,
  showsMethod: true,
});
