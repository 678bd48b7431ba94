import { clip, counted } from '../../../judge/base/text.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { boolean } from '../../../judge/problem/shapes/shape.ts';
import {
  spanningForest,
  type Undirected,
  undirectedGraphs,
  undirectedScene,
} from '../../kit/undirected.ts';

/** An edge that the forest did not need closes a cycle, through where its ends' ways up meet. */
function findCycle(parents: number[], edges: number[][]): number[] | undefined {
  const spare = edges.find(([a, b]) => parents[a] !== b && parents[b] !== a);
  if (!spare) return undefined;
  const [one, other] = spare.map((end) => {
    const way = [];
    for (let node = end; node >= 0; node = parents[node]) way.push(node);
    return way;
  });
  const meeting = one.find((node) => other.includes(node))!;
  const down = one.slice(0, one.indexOf(meeting) + 1).reverse();
  return [...down, ...other.slice(0, other.indexOf(meeting) + 1)];
}

function isTree(n: number, edges: number[][]): boolean {
  const { components, parents } = spanningForest(n, edges);
  return components.length === 1 && !findCycle(parents, edges);
}

function conclude(n: number, edges: number[][]): Conclusion {
  const { components, parents } = spanningForest(n, edges);
  const cycle = findCycle(parents, edges);
  if (cycle) {
    return {
      text: `There is a cycle: ${clip(cycle.join(' – '), 120)}.`,
      scene: undirectedScene(n, edges, { trail: cycle, current: cycle[0] }),
    };
  }
  const [reached, rest] = components;
  return {
    text: rest
      ? `No path leads from node 0 to node ${rest[0]}.`
      : `Node 0 reaches every node, and with ${counted(edges.length, 'edge')} for ${counted(n, 'node')}, none is spare to close a cycle.`,
    scene: undirectedScene(n, edges, { marked: reached, ringed: rest?.slice(0, 1) }),
  };
}

export default {
  ...undirectedGraphs('validTree', boolean()),
  direct: {
    solve: (n, edges) => ({ expected: isTree(n, edges) }),
    conclude: (_expected, n, edges) => conclude(n, edges),
  },
} satisfies Definition<Undirected>;
