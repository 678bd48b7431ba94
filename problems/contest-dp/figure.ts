import { type LessonFigure, rowScene, times } from '../kit/index.ts';

const CAPACITY = 6;
const ITEMS = [
  { weight: 4, value: 7 },
  { weight: 3, value: 5 },
  { weight: 2, value: 3 },
];

function* steps(): Generator<LessonFigure['steps'][number]> {
  const best = times(CAPACITY + 1, () => 0);
  yield { scene: rowScene(best), caption: 'With no items yet, any room is worth 0.' };
  for (const { weight, value } of ITEMS) {
    for (let room = CAPACITY; room >= weight; room--) {
      const rest = room - weight;
      const [without, taken] = [best[room], best[rest] + value];
      best[room] = Math.max(without, taken);
      yield {
        scene: rowScene(best, { marked: [rest, room], pointers: { rest, room } }),
        caption: `The item of weight ${weight} leaves ${rest} of room ${room}, which gives ${value} + ${best[rest]} = ${taken}. That ${taken > without ? 'beats' : 'does not beat'} ${without}.`,
      };
    }
  }
  yield {
    scene: rowScene(best, { marked: [CAPACITY] }),
    caption: `Every item has had its turn, so the most that fits is worth ${best[CAPACITY]}.`,
  };
}

export default {
  title: `A knapsack that holds ${CAPACITY}`,
  steps: [...steps()],
} satisfies LessonFigure;
