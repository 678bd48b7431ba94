import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { rowScene } from '../../judge/problem/shapes/picture.ts';

const ITEMS = [1, 3, 4, 6, 9, 11, 15];
const TARGET = 13;

function* steps(): Generator<LessonFigure['steps'][number]> {
  let [left, right] = [0, ITEMS.length - 1];
  while (left < right) {
    const [low, high] = [ITEMS[left], ITEMS[right]];
    const scene = rowScene(ITEMS, {
      pointers: { left, right },
      spans: [[left, right, 'still possible']],
      marked: low + high === TARGET ? [left, right] : [],
    });
    const sum = `${low} + ${high} = ${low + high}`;
    if (low + high === TARGET) return yield { scene, caption: `${sum}. That is the pair.` };
    if (low + high < TARGET) {
      yield { scene, caption: `${sum} is too small, and no larger partner remains. Drop ${low}.` };
      left++;
    } else {
      yield {
        scene,
        caption: `${sum} is too large, and no smaller partner remains. Drop ${high}.`,
      };
      right--;
    }
  }
}

export default {
  title: `Two items of a sorted list that add up to ${TARGET}`,
  steps: [...steps()],
} satisfies LessonFigure;
