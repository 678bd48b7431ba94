import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { rowScene, stackScene } from '../../judge/problem/shapes/picture.ts';

const VALUES = [4, 9, 2, 7];

function captionAt(turned: number): string {
  if (turned === 0) return 'No link is turned yet: previous is null, and node is the head.';
  const [moved, behind, onward] = [-1, -2, 0].map((offset) => VALUES[turned + offset] ?? 'null');
  const step = `Keep hold of ${onward}, point ${moved} at ${behind}, and step.`;
  return turned < VALUES.length ? step : `${step} Now node is null, so previous is the new head.`;
}

const stepAt = (turned: number): LessonFigure['steps'][number] => ({
  scene: stackScene({
    turned: rowScene(VALUES.slice(0, turned).reverse(), {
      look: 'chain',
      pointers: { previous: 0 },
      marked: turned > 0 ? [0] : [],
    }),
    rest: rowScene(VALUES.slice(turned), { look: 'chain', pointers: { node: 0 } }),
  })!,
  caption: captionAt(turned),
});

export default {
  title: 'Reversing a list, one link at a time',
  steps: [...VALUES.keys(), VALUES.length].map(stepAt),
} satisfies LessonFigure;
