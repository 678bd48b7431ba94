import { clip, counted } from '../../../judge/base/text.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { int32 } from '../../../judge/problem/shapes/shape.ts';
import {
  spanningForest,
  type Undirected,
  undirectedGraphs,
  undirectedScene,
} from '../../kit/undirected.ts';

function conclude(n: number, edges: number[][]): Conclusion {
  const { components } = spanningForest(n, edges);
  const groups = components.map((nodes) => `{${nodes.toSorted((a, b) => a - b).join(', ')}}`);
  return {
    text:
      components.length === 1
        ? 'Every node can be reached from node 0, so there is one component.'
        : `There are ${counted(components.length, 'group')}, each connected, with no edge between any two: ${clip(groups.join(', '), 120)}.`,
    scene: undirectedScene(n, edges, { marked: components.map(([first]) => first) }),
  };
}

export default {
  ...undirectedGraphs('countComponents', int32()),
  direct: {
    solve: (n, edges) => ({ expected: spanningForest(n, edges).components.length }),
    conclude: (_expected, n, edges) => conclude(n, edges),
  },
} satisfies Definition<Undirected>;
