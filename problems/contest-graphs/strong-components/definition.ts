import {
  between,
  clip,
  type Conclusion,
  counted,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
} from '../../kit/index.ts';
import { nodeRow, placesOf, showNodes, showWay, tokensOf } from '../../kit/link-proofs.ts';
import { type Link, nodesOf, reachFrom, successorsOf, turned, wayTo } from '../../kit/links.ts';

export interface Input {
  n: number;
  streets: Link[];
}

export const MOST_SQUARES = 100_000;
export const MOST_STREETS = 200_000;

export const layout = layoutOf(
  'n m / streets: m × (a b)',
  { n: int(1, MOST_SQUARES), m: int(1, MOST_STREETS), a: between(1, 'n'), b: between(1, 'n') },
  { graph: { edges: 'streets', directed: true } },
);

/** The order in which a depth-first search is done with the squares. */
function finishingOrder({ n, streets }: Input): Set<number> {
  const leaving = successorsOf(n, streets);
  const [begun, finished] = [new Set<number>(), new Set<number>()];
  const stack = nodesOf(n);
  // A square's negative stands for the moment at which all beyond it is done.
  for (let square = stack.pop(); square; square = stack.pop()) {
    if (square < 0) finished.add(-square);
    else if (!begun.has(square)) {
      begun.add(square);
      stack.push(-square);
      for (const next of leaving[square]) stack.push(next);
    }
  }
  return finished;
}

/** For each square from 1 on, one square that stands for its district. */
function leadersOf(input: Input): number[] {
  const entering = successorsOf(input.n, input.streets.map(turned));
  const leader = entering.map(() => 0);
  for (const first of [...finishingOrder(input)].reverse()) {
    const found = [first];
    for (const square of found) {
      if (leader[square]) continue;
      leader[square] = first;
      for (const before of entering[square]) found.push(before);
    }
  }
  return leader.slice(1);
}

/** Districts are numbered as they first appear, so that every method gives one output. */
function numbered(leaders: number[]): [number, number[]] {
  const labels = new Map([...new Set(leaders)].map((leader, at) => [leader, at + 1]));
  return [labels.size, leaders.map((leader) => labels.get(leader)!)];
}

/** Says how two squares are joined, or that they are not. */
function tellPair({ n, streets }: Input, a: number, b: number): string {
  const leaving = successorsOf(n, streets);
  const [fromA, fromB] = [reachFrom(leaving, a), reachFrom(leaving, b)];
  if (fromA.depth[b] < 0) return `there is no way from ${a} to ${b}`;
  if (fromB.depth[a] < 0) return `there is no way from ${b} to ${a}`;
  return `each can reach the other: ${showWay(wayTo(fromA.parent, b))}, and ${showWay(wayTo(fromB.parent, a))}`;
}

function check(output: string, answer: string, input: Input): string | undefined {
  const tokens = tokensOf(output);
  const stray = tokens.find((token) => !/^\d{1,9}$/.test(token));
  if (stray) return `You printed ${clip(stray, 40)}, which is neither a count nor a label.`;
  if (tokens.length !== input.n + 1)
    return `You printed ${counted(tokens.length, 'number')}, but k and a label for each square make ${numeral(input.n + 1)}.`;

  // Both have k first, and so each square's label at its own number.
  const [mine, right] = [tokens, tokensOf(answer)].map((all) => all.map(Number));
  const [withLabel, inDistrict] = [new Map<number, number>(), new Map<number, number>()];
  for (const square of nodesOf(input.n)) {
    if (mine[square] < 1 || mine[square] > mine[0])
      return `Square ${square} has the label ${mine[square]}, but labels must be from 1 to your k, which is ${mine[0]}.`;
    const alike = withLabel.get(mine[square]) ?? square;
    const fellow = inDistrict.get(right[square]) ?? square;
    if (right[alike] !== right[square])
      return `Squares ${alike} and ${square} have the same label, but ${tellPair(input, alike, square)}.`;
    if (mine[fellow] !== mine[square])
      return `Squares ${fellow} and ${square} have different labels, but ${tellPair(input, fellow, square)}.`;
    withLabel.set(mine[square], alike);
    inDistrict.set(right[square], fellow);
  }
  if (mine[0] !== right[0])
    return `Your k is ${mine[0]}, but the town has ${counted(right[0], 'district')}.`;
}

function conclude(input: Input): Conclusion {
  const [count, labels] = numbered(leadersOf(input));
  if (count === input.n)
    return {
      text: 'No way leads from a square through another and back, so each is a district by itself.',
    };
  const districts = nodesOf(count).map((): number[] => []);
  labels.forEach((label, at) => districts[label - 1].push(at + 1));
  const biggest = districts.reduce((best, one) => (one.length > best.length ? one : best));
  const marked = placesOf(biggest);
  const rest =
    count > 1
      ? `There are ${numeral(count)} districts, and no street out of one has a way back into it.`
      : 'That is the whole town.';
  return {
    text: `You can drive between any two of ${showNodes('square', biggest)}, both ways. ${rest}`,
    marks: { streets: { marked } },
    beside: { 'district of each square': nodeRow(labels, { marked }) },
  };
}

export default stdioDefinition<Input>({
  layout,
  severalAnswers: true,
  solve: (input) => numbered(leadersOf(input)),
  solveSlowly({ n, streets }) {
    if (n > 100) return undefined;
    const [squares, leaving] = [nodesOf(n), successorsOf(n, streets)];
    const depths = squares.map((square) => reachFrom(leaving, square).depth);
    const reaches = (a: number, b: number) => depths[a - 1][b] >= 0;
    return numbered(squares.map((a) => squares.find((b) => reaches(a, b) && reaches(b, a))!));
  },
  conclude,
  check,
});
