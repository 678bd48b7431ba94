import { indices } from '../../judge/base/sequences.ts';
import type { LessonFigure } from '../../judge/problem/lesson.ts';
import type { Edge } from '../../judge/problem/scene.ts';
import { rowScene, stackScene } from '../../judge/problem/shapes/picture.ts';
import { inWords, type Step } from '../kit/search-steps.ts';

const SIZE = 6;

/** Each leads from a task to one that waits for it. */
const EDGES: Edge[] = [
  [2, 0],
  [4, 0],
  [4, 5],
  [0, 1],
  [5, 1],
  [5, 3],
];

function* steps(): Generator<Step> {
  const waits = indices(SIZE).map((task) => EDGES.filter(([, to]) => to === task).length);
  const order = indices(SIZE).filter((task) => waits[task] === 0);
  const step = (done: number, lowered: number[], caption: string): Step => ({
    scene: stackScene({
      tasks: {
        kind: 'graph',
        size: SIZE,
        edges: EDGES,
        directed: true,
        current: order[done - 1],
        marked: order.slice(0, done),
        frontier: order.slice(done),
      },
      'still waits for': rowScene(waits, { marked: lowered }),
      order: rowScene(order, { marked: indices(done) }),
    })!,
    caption,
  });

  yield step(0, [], `Tasks ${inWords(order)} wait for nothing, so they are queued first.`);
  for (const [i, task] of order.entries()) {
    const later = EDGES.filter(([from]) => from === task).map(([, to]) => to);
    for (const next of later) waits[next]--;
    const freed = later.filter((next) => waits[next] === 0);
    order.push(...freed);
    const outcome = freed.length > 0 ? `That frees ${inWords(freed)}.` : 'That frees nothing yet.';
    const effect =
      later.length > 0
        ? `, and lower the count of ${inWords(later)}. ${outcome}`
        : '. Nothing waits for it.';
    yield step(
      i + 1,
      later,
      `Take ${task}${effect}${i + 1 === SIZE ? ' All are done, so there is no cycle.' : ''}`,
    );
  }
}

export default { title: 'An order for six tasks', steps: [...steps()] } satisfies LessonFigure;
