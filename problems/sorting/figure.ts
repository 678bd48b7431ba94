import { type LessonFigure, rowScene, stackScene, sum, times } from '../kit/index.ts';

const SECONDS = [2, 3, 7];
const WANTED = 10;
const LATEST = 16;

function* steps(): Generator<LessonFigure['steps'][number]> {
  const made = times(LATEST, () => '?');
  let [low, high] = [1, LATEST];
  const sceneAt = (pointers: Record<string, number>) =>
    stackScene({
      'seconds for one part, by machine': { ...rowScene(SECONDS), first: 1 },
      'parts made, by time': {
        ...rowScene(made, { spans: [[low - 1, high - 1]], pointers }),
        first: 1,
      },
    })!;

  yield {
    scene: sceneAt({ low: low - 1, high: high - 1 }),
    caption: `When will three machines have made ${WANTED} parts? Say we know that it is from time ${low} to ${high}.`,
  };
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const parts = SECONDS.map((each) => Math.floor(middle / each));
    const isEnough = sum(parts) >= WANTED;
    made[middle - 1] = String(sum(parts));
    const outcome = isEnough
      ? 'enough, so no later time is the first'
      : 'too few, as at every earlier time';
    yield {
      scene: sceneAt({ middle: middle - 1 }),
      caption: `By time ${middle} they make ${parts.join(' + ')} = ${sum(parts)}. That is ${outcome}.`,
    };
    if (isEnough) high = middle;
    else low = middle + 1;
  }
  yield {
    scene: sceneAt({ answer: low - 1 }),
    caption: `Only time ${low} is left. Each test halved the range, so 60 would do for 10¹⁸ times.`,
  };
}

export default { title: 'Binary search on the answer', steps: [...steps()] } satisfies LessonFigure;
