import { shortRow } from '../../kit/excerpts.ts';
import {
  type Conclusion,
  int,
  largest,
  layoutOf,
  numeral,
  stdioDefinition,
} from '../../kit/index.ts';
import { LARGEST, MOST } from '../../kit/value-lists.ts';

export interface Input {
  h: number[];
  r: number[];
}

export const layout = layoutOf(
  'n m / h[n] / r[m]',
  { n: int(1, MOST), m: int(1, MOST), h: int(1, LARGEST), r: int(1, LARGEST) },
  { answers: { each: 'r', noun: 'group' } },
);

function solve({ h, r }: Input): number[] {
  const leaves = 2 ** (32 - Math.clz32(h.length));
  const most = new Int32Array(2 * leaves);
  const renew = (node: number) => (most[node] = Math.max(most[2 * node], most[2 * node + 1]));
  most.set(h, leaves);
  for (let node = leaves - 1; node > 0; node--) renew(node);

  function place(node: number, size: number): number {
    if (node >= leaves) {
      most[node] -= size;
      return node - leaves + 1;
    }
    const ferry = place(most[2 * node] >= size ? 2 * node : 2 * node + 1, size);
    renew(node);
    return ferry;
  }
  return r.map((size) => (most[1] >= size ? place(1, size) : 0));
}

function solveSlowly({ h, r }: Input): number[] | undefined {
  if (h.length * r.length > 1e6) return undefined;
  const free = [...h];
  return r.map((size) => {
    const at = free.findIndex((seats) => seats >= size);
    if (at >= 0) free[at] -= size;
    return at + 1;
  });
}

function conclude({ h, r }: Input): Conclusion {
  const [ferries, free] = [solve({ h, r }), [...h]];
  const ferry = ferries.pop()!;
  for (const [group, taken] of ferries.entries()) if (taken > 0) free[taken - 1] -= r[group];
  const earlier =
    ferry > 1
      ? `, and no earlier one has more than ${numeral(largest(free.slice(0, ferry - 1)))}`
      : '';
  const outcome =
    ferry === 0
      ? `No ferry then has more than ${numeral(largest(free))} free.`
      : `Ferry ${numeral(ferry)} then has ${numeral(free[ferry - 1])} free${earlier}.`;
  const row = shortRow(
    free,
    ferry > 0 ? { marked: [ferry - 1], pointers: { first: ferry - 1 } } : {},
  );
  return {
    text: `Group ${numeral(r.length)} needs room for ${numeral(r.at(-1)!)}. ${outcome}`,
    marks: { r: { marked: [r.length - 1] } },
    beside: { [`free seats when group ${r.length} comes`]: row && { ...row, first: 1 } },
  };
}

export default stdioDefinition<Input>({ layout, solve, solveSlowly, conclude });
