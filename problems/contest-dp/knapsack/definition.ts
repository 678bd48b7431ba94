import {
  type Conclusion,
  indices,
  int,
  layoutOf,
  listed,
  numeral,
  stdioDefinition,
  sum,
} from '../../kit/index.ts';

export interface Input {
  x: number;
  h: number[];
  s: number[];
}

export const MOST = 1000;
export const LARGEST = 1000;
export const MOST_ROOM = 100_000;

const MOST_NAMED = 8;

export const layout = layoutOf('n x / h[n] / s[n]', {
  n: int(1, MOST),
  x: int(1, MOST_ROOM),
  h: int(1, LARGEST),
  s: int(1, LARGEST),
});

/** For each room up to `x`, the most that these items are worth in it. */
function tableOf({ x, h, s }: Input, items: number[]): Int32Array {
  const best = new Int32Array(x + 1);
  for (const item of items) {
    const [weight, value] = [h[item], s[item]];
    for (let room = x; room >= weight; room--)
      best[room] = Math.max(best[room], best[room - weight] + value);
  }
  return best;
}

/** It shares the room between two halves of the items, since a table to trace back would take 10⁸ entries. */
function bestLoad(input: Input, items: number[]): number[] {
  const { x, h } = input;
  if (items.length === 1) return items.filter((item) => h[item] <= x);
  const halves = [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
  const [first, second] = halves.map((half) => tableOf(input, half));
  const worth = (room: number) => first[room] + second[x - room];
  const share = indices(x + 1).reduce((best, room) => (worth(room) > worth(best) ? room : best));
  return [share, x - share].flatMap((room, at) => bestLoad({ ...input, x: room }, halves[at]));
}

function tryEverySet(input: Input, from: number, room: number): number {
  if (room < 0) return -Infinity;
  if (from === input.h.length) return 0;
  return Math.max(
    tryEverySet(input, from + 1, room),
    input.s[from] + tryEverySet(input, from + 1, room - input.h[from]),
  );
}

function conclude(input: Input): Conclusion {
  const { x, h, s } = input;
  const marked = bestLoad(input, indices(h.length));
  if (marked.length === 0)
    return { text: `Every instrument weighs more than ${numeral(x)}, so the balloon flies empty.` };
  const values = marked.map((item) => s[item]);
  const weight = `${numeral(sum(marked.map((item) => h[item])))} of the ${numeral(x)} allowed`;
  const numbers = listed(marked.map((item) => String(item + 1)));
  const several =
    marked.length > MOST_NAMED
      ? `The best load has ${numeral(marked.length)} instruments, which weigh ${weight}, and are worth`
      : `Instruments ${numbers} weigh ${weight}, and are worth ${values.map(numeral).join(' + ')} =`;
  const load =
    marked.length === 1 ? `Instrument ${numbers} weighs ${weight}, and is worth` : several;
  return {
    text: `${load} ${numeral(sum(values))}. No load that fits is worth more.`,
    marks: { h: { marked }, s: { marked } },
  };
}

export default stdioDefinition<Input>({
  layout,
  // Python outside a function, with `max` in its loop, costs over four times the reference solution.
  gasLimits: { py: 3e11 },
  solve: (input) => [tableOf(input, indices(input.h.length))[input.x]],
  solveSlowly: (input) => (input.h.length <= 12 ? [tryEverySet(input, 0, input.x)] : undefined),
  conclude,
});
