import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { rowScene } from '../../judge/problem/shapes/picture.ts';

const ITEMS = [2, 5, 8, 13, 17, 21, 26, 30, 34, 41, 47];
const LEAST = 24;

function* steps(): Generator<LessonFigure['steps'][number]> {
  let [low, high] = [0, ITEMS.length - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const isYes = ITEMS[middle] >= LEAST;
    const outcome = isYes
      ? 'Yes, so drop all that follows it.'
      : 'No, so drop it and all before it.';
    yield {
      scene: rowScene(ITEMS, { spans: [[low, high, 'low..high']], pointers: { middle } }),
      caption: `Is ${ITEMS[middle]} at least ${LEAST}? ${outcome}`,
    };
    if (isYes) high = middle;
    else low = middle + 1;
  }
  yield {
    scene: rowScene(ITEMS, { marked: [low], pointers: { low } }),
    caption: `One item is left, so ${ITEMS[low]} is the first yes.`,
  };
}

export default {
  title: `The first item that is at least ${LEAST}`,
  steps: [...steps()],
} satisfies LessonFigure;
