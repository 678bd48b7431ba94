import { sum } from '../../judge/base/sequences.ts';
import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { rowScene } from '../../judge/problem/shapes/picture.ts';

type Step = LessonFigure['steps'][number];

const ITEMS = [4, 3, 2, 1, 1, 5];
const LIMIT = 8;

const sumOf = (left: number, right: number): number => sum(ITEMS.slice(left, right + 1));

const step = (left: number, right: number, caption: string): Step => ({
  scene: rowScene(ITEMS, {
    pointers: { left, right },
    spans: [[left, right, `sum ${sumOf(left, right)}`]],
  }),
  caption,
});

function* steps(): Generator<Step> {
  let [left, best] = [0, 0];
  for (const [right, item] of ITEMS.entries()) {
    let change = `${item} enters`;
    while (sumOf(left, right) > LIMIT) {
      yield step(left, right, `${change}, and the sum is over ${LIMIT}.`);
      change = `${ITEMS[left++]} leaves`;
    }
    best = Math.max(best, right - left + 1);
    yield step(left, right, `${change}, and the sum fits. The best length so far is ${best}.`);
  }
}

export default {
  title: `The longest stretch with a sum of at most ${LIMIT}`,
  steps: [...steps()],
} satisfies LessonFigure;
