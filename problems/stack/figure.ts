import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { rowScene, stackScene } from '../../judge/problem/shapes/picture.ts';

const ITEMS = [...'{[]([])}'];

function* steps(): Generator<LessonFigure['steps'][number]> {
  const waiting: number[] = [];
  for (const [i, item] of ITEMS.entries()) {
    const opens = '([{'.includes(item);
    const marked = opens ? [] : [waiting.pop()!, i];
    if (opens) waiting.push(i);
    const scene = stackScene({
      items: rowScene(ITEMS, { pointers: { i }, marked }),
      waiting: rowScene(
        waiting.map((at) => ITEMS[at]),
        waiting.length > 0 ? { pointers: { top: waiting.length - 1 } } : {},
      ),
    })!;
    const action = opens
      ? `${item} opens, so push it.`
      : `${item} fits the ${ITEMS[marked[0]]} on top, so pop that.`;
    yield { scene, caption: waiting.length > 0 ? action : `${action} Nothing is left open.` };
  }
}

export default { title: 'Matching brackets', steps: [...steps()] } satisfies LessonFigure;
