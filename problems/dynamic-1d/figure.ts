import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { rowScene } from '../../judge/problem/shapes/picture.ts';

const STEPS = [1, 3, 4];
const GOAL = 6;

function* steps(): Generator<LessonFigure['steps'][number]> {
  const best = [0, ...Array<number>(GOAL).fill(Infinity)];
  const draw = (i: number, marked: number[]) =>
    rowScene(
      best.map((count) => (count < Infinity ? count : '∞')),
      { pointers: { i }, marked },
    );
  yield { scene: draw(0, []), caption: 'Reaching 0 takes no steps. Nothing else is known yet.' };
  for (let i = 1; i <= GOAL; i++) {
    const sources = STEPS.filter((step) => step <= i).map((step) => i - step);
    const from = sources.reduce((a, b) => (best[b] < best[a] ? b : a));
    best[i] = best[from] + 1;
    yield {
      scene: draw(i, sources),
      caption: `The last step to ${i} starts at ${sources.join(' or ')}. From ${from}, that makes ${best[from]} + 1 = ${best[i]}.`,
    };
  }
}

export default {
  title: `The fewest steps of ${STEPS.join(' or ')} that reach ${GOAL}`,
  steps: [...steps()],
} satisfies LessonFigure;
