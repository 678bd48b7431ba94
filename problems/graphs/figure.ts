import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { graphFromEdges } from '../../judge/problem/shapes/graph.ts';
import { rowScene, stackScene } from '../../judge/problem/shapes/picture.ts';
import { undirectedScene } from '../kit/undirected.ts';

const SIZE = 7;
const EDGES = [
  [0, 1],
  [0, 2],
  [1, 2],
  [2, 3],
  [1, 4],
  [5, 6],
];

function* steps(): Generator<LessonFigure['steps'][number]> {
  const neighbours = graphFromEdges(SIZE, EDGES);
  const seen = [0];
  const stack = [0];
  const step = (caption: string, current?: number): LessonFigure['steps'][number] => ({
    scene: stackScene({
      graph: undirectedScene(SIZE, EDGES, { marked: [...seen], current }),
      stack: rowScene(stack),
    })!,
    caption,
  });
  yield step('Mark node 0, and push it.');
  while (stack.length > 0) {
    const node = stack.pop()!;
    const fresh = neighbours[node].filter((next) => !seen.includes(next));
    seen.push(...fresh);
    stack.push(...fresh);
    const outcome =
      fresh.length > 0 ? `Mark and push ${fresh.join(' and ')}.` : 'It has no unmarked neighbour.';
    yield step(`Pop ${node}. ${outcome}`, node);
  }
  yield step('The stack is empty, so no path leads from 0 to the unmarked nodes.');
}

export default { title: 'All that node 0 can reach', steps: [...steps()] } satisfies LessonFigure;
