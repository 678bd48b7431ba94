import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { rowScene, stackScene } from '../../judge/problem/shapes/picture.ts';

const ITEMS = [8, 3, 12, 7, 6, 2];
const TARGET = 9;

function* steps(): Generator<LessonFigure['steps'][number]> {
  for (const [i, item] of ITEMS.entries()) {
    const seen = ITEMS.slice(0, i);
    const found = seen.indexOf(TARGET - item);
    const scene = stackScene({
      items: rowScene(ITEMS, { pointers: { i }, marked: found < 0 ? [] : [found, i] }),
      seen: rowScene(seen, { marked: [found] }),
    })!;
    const need = `${item} needs ${TARGET - item}`;
    if (found >= 0) return yield { scene, caption: `${need}, which was seen at index ${found}.` };
    yield { scene, caption: `${need}, which has not been seen. Remember ${item}.` };
  }
}

export default {
  title: `Two items that add up to ${TARGET}`,
  steps: [...steps()],
} satisfies LessonFigure;
