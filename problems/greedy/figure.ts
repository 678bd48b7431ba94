import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { rowScene } from '../../judge/problem/shapes/picture.ts';

const JUMPS = [2, 3, 0, 1, 2, 0, 0];

function* steps(): Generator<LessonFigure['steps'][number]> {
  let reach = 0;
  for (const [i, jump] of JUMPS.entries()) {
    const change = i + jump > reach ? 'grows to' : 'stays at';
    reach = Math.max(reach, i + jump);
    yield {
      scene: rowScene(JUMPS, { pointers: { i }, spans: [[0, reach, 'within reach']] }),
      caption:
        i === JUMPS.length - 1
          ? 'The last index is within reach, so the answer is true.'
          : `Index ${i} gets as far as ${i} + ${jump} = ${i + jump}. The reach ${change} ${reach}.`,
    };
  }
}

export default {
  title: 'Can the jumps reach the last index?',
  steps: [...steps()],
} satisfies LessonFigure;
