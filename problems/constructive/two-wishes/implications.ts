/** The graph of what forces what. Lamp x is node 2(x - 1) when on, and the next when off. */
import { bfs } from '../../../judge/search/bfs.ts';
import { pathTo } from '../../../judge/search/space.ts';
import { indices, times } from '../../kit/index.ts';

export type Sign = '+' | '-';

export interface Guest {
  s: Sign;
  x: number;
  t: Sign;
  y: number;
}

const nodeOf = (sign: Sign, lamp: number): number => 2 * (lamp - 1) + Number(sign === '-');

export const showNode = (node: number): string => `${node % 2 ? '−' : '+'}${(node >> 1) + 1}`;

export function implicationsOf(m: number, guests: Guest[]): number[][] {
  const forces = times(2 * m, (): number[] => []);
  for (const { s, x, t, y } of guests) {
    const [a, b] = [nodeOf(s, x), nodeOf(t, y)];
    forces[a ^ 1].push(b);
    forces[b ^ 1].push(a);
  }
  return forces;
}

/** The nodes as a depth-first search leaves them. It keeps its own stack, as chains are long. */
function finishingOrder(forces: number[][]): number[] {
  const taken = new Int32Array(forces.length).fill(-1);
  const finished = [];
  for (const root of indices(forces.length)) {
    if (taken[root] >= 0) continue;
    taken[root] = 0;
    for (const stack = [root]; stack.length > 0;) {
      const node = stack.at(-1)!;
      const to = forces[node].at(taken[node]++);
      if (to === undefined) finished.push(stack.pop()!);
      else if (taken[to] < 0) {
        taken[to] = 0;
        stack.push(to);
      }
    }
  }
  return finished;
}

/** By node, a number for its strongly connected component. The numbers rise along the edges. */
export function componentsOf(forces: number[][]): Int32Array {
  const component = new Int32Array(forces.length).fill(-1);
  for (const [id, root] of finishingOrder(forces).reverse().entries()) {
    if (component[root] >= 0) continue;
    component[root] = id;
    const members = [root];
    for (const node of members) {
      // The edges into a node are the twins of those out of its opposite.
      for (const twin of forces[node ^ 1]) {
        if (component[twin ^ 1] >= 0) continue;
        component[twin ^ 1] = id;
        members.push(twin ^ 1);
      }
    }
  }
  return component;
}

/** A shortest chain from a node to its opposite, which it must force. */
export function chainToOpposite(forces: number[][], from: number): number[] {
  const { goal } = bfs({
    starts: [from],
    next: (node) => forces[node],
    isGoal: (node) => node === (from ^ 1),
    key: (node) => node,
  });
  return pathTo(goal!);
}
