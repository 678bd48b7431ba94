import { type LessonFigure, rowScene, times } from '../kit/index.ts';

const [N, SECRET] = [16, 11];

const sceneOf = (low: number, high: number, pointers: Record<string, number>) => ({
  ...rowScene(
    times(N, (at) => (at + 1 >= low && at < high ? '?' : '·')),
    { spans: [[low - 1, high - 1, `${high - low + 1} left`]], pointers },
  ),
  first: 1,
});

function* steps(): Generator<LessonFigure['steps'][number]> {
  let [low, high] = [1, N];
  yield {
    scene: sceneOf(low, high, {}),
    caption: `The judge holds a number from 1 to ${N}, and waits for a question.`,
  };
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const isAbove = SECRET > middle;
    if (isAbove) low = middle + 1;
    else high = middle;
    yield {
      scene: sceneOf(low, high, { asked: middle - 1 }),
      caption: `Print "? ${middle}" and flush. The judge says ${isAbove ? 'YES, so it is above' : 'NO, so it is at most'} ${middle}.`,
    };
  }
  yield {
    scene: sceneOf(low, high, { answer: low - 1 }),
    caption: `One number is left. Print "! ${low}", and end.`,
  };
}

export default { title: 'A dialogue with the judge', steps: [...steps()] } satisfies LessonFigure;
