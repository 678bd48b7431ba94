import {
  between,
  type Conclusion,
  int,
  layoutOf,
  stdioDefinition,
  sum,
  times,
} from '../../kit/index.ts';
import { linksScene, placesOf, showNodes, showSum } from '../../kit/link-proofs.ts';
import type { Link } from '../../kit/links.ts';

export interface Pipe extends Link {
  c: number;
}

export interface Input {
  n: number;
  pipes: Pipe[];
}

export const MOST_JUNCTIONS = 500;
export const MOST_PIPES = 1000;
export const LARGEST = 1e9;

export const layout = layoutOf(
  'n m / pipes: m × (a b c)',
  {
    n: int(2, MOST_JUNCTIONS),
    m: int(1, MOST_PIPES),
    a: between(1, 'n'),
    b: between(1, 'n'),
    c: int(1, LARGEST),
  },
  { graph: { edges: 'pipes', directed: true } },
);

/** A greatest flow, by pipe, and the junctions to which still more could be sent. */
function greatestFlow({ n, pipes }: Input): { flow: number[]; side: Set<number> } {
  // Arc 2i is pipe i, and arc 2i + 1 takes back what that carries.
  const arcs = pipes.flatMap(({ a, b, c }) => [
    { from: a, to: b, room: c },
    { from: b, to: a, room: 0 },
  ]);
  const leaving = times(n + 1, (): number[] => []);
  arcs.forEach(({ from }, arc) => leaving[from].push(arc));
  for (;;) {
    const reachedBy = new Map([[1, -1]]);
    for (const junction of reachedBy.keys())
      for (const arc of leaving[junction])
        if (arcs[arc].room > 0 && !reachedBy.has(arcs[arc].to)) reachedBy.set(arcs[arc].to, arc);
    if (!reachedBy.has(n))
      return { flow: pipes.map((_, at) => arcs[2 * at + 1].room), side: new Set(reachedBy.keys()) };

    const path = [];
    for (let arc = reachedBy.get(n)!; arc >= 0; arc = reachedBy.get(arcs[arc].from)!)
      path.push(arc);
    const amount = Math.min(...path.map((arc) => arcs[arc].room));
    for (const arc of path) {
      arcs[arc].room -= amount;
      arcs[arc ^ 1].room += amount;
    }
  }
}

/** The capacities of the pipes that lead out of one side. */
const cutOf = (pipes: Pipe[], isWithin: (junction: number) => boolean): number[] =>
  pipes.filter(({ a, b }) => isWithin(a) && !isWithin(b)).map(({ c }) => c);

function conclude(input: Input): Conclusion {
  const { n, pipes } = input;
  const { flow, side } = greatestFlow(input);
  const cut = cutOf(pipes, (junction) => side.has(junction));
  const [within, marked] = [showNodes('junction', [...side]), placesOf([...side])];
  if (cut.length === 0)
    return {
      text: `No pipe leads from ${within} to any other, so nothing reaches junction ${n}.`,
      marks: { pipes: { marked } },
    };
  const labelled = pipes.map(({ a, b, c }, at) => ({ a, b, label: `${flow[at]}/${c}` }));
  const scene = linksScene(n, labelled, { directed: true, marked });
  const drawn = scene ? ' Each pipe is drawn with what it then carries, and its capacity.' : '';
  return {
    text: `All the water must get from ${within} to the other junctions, and the pipes that lead there carry at most ${showSum(cut)}. Some flow fills them all, and sends nothing back.${drawn}`,
    scene,
  };
}

export default stdioDefinition<Input>({
  layout,
  solve(input) {
    const { flow } = greatestFlow(input);
    return [sum(input.pipes.map(({ a, b }, at) => flow[at] * (Number(a === 1) - Number(b === 1))))];
  },
  // The greatest flow equals the least cut, and a few junctions can be split in every way.
  solveSlowly({ n, pipes }) {
    if (n > 8) return undefined;
    const sides = times(2 ** (n - 2), (others) => 0b10 | (others << 2));
    const cuts = sides.map((side) => cutOf(pipes, (junction) => ((side >> junction) & 1) === 1));
    return [Math.min(...cuts.map(sum))];
  },
  conclude,
});
