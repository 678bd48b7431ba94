import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { stackScene } from '../../judge/problem/shapes/picture.ts';
import { bitsScene, countOnes, onesOf } from '../kit/bits.ts';

const START = 180;
const BITS = 8;

function* steps(): Generator<LessonFigure['steps'][number]> {
  for (let n = START; n !== 0; n &= n - 1) {
    const lowest = onesOf(n & -n);
    yield {
      scene: stackScene({
        n: bitsScene(n, BITS, lowest),
        'n - 1': bitsScene(n - 1, BITS, lowest),
        'n & (n - 1)': bitsScene(n & (n - 1), BITS, lowest),
      })!,
      caption: `The lowest 1 of ${n} is worth ${n & -n}. Subtracting 1 flips it and the 0s below it, so the AND leaves ${n & (n - 1)}.`,
    };
  }
  yield {
    scene: bitsScene(0, BITS, onesOf(START)),
    caption: `Nothing is left. That took ${countOnes(START)} turns, one for each 1.`,
  };
}

export default { title: `The 1s of ${START}`, steps: [...steps()] } satisfies LessonFigure;
