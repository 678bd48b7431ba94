import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { stackScene } from '../../judge/problem/shapes/picture.ts';
import { intervalsScene, show, union } from '../kit/intervals.ts';

const INTERVALS = [
  [9, 11],
  [1, 4],
  [11, 13],
  [4, 5],
  [2, 7],
];
const SORTED = INTERVALS.toSorted((a, b) => a[0] - b[0]);

function tell([start, end]: number[], reach?: number): string {
  if (reach === undefined) return 'starts first, and begins a piece';
  if (start > reach) return `starts after the last piece ends at ${reach}, so it begins a new one`;
  if (end <= reach) return `lies within the last piece, which still ends at ${reach}`;
  return `${start === reach ? 'touches' : 'overlaps'} the last piece, and stretches it to ${end}`;
}

function step(interval: number[], i: number): LessonFigure['steps'][number] {
  const [before, pieces] = [i, i + 1].map((count) => union(SORTED.slice(0, count)));
  return {
    scene: stackScene({
      'sorted by start': intervalsScene(SORTED, { marked: [i], point: interval[0] }),
      pieces: intervalsScene(pieces, { marked: [pieces.length - 1] }),
    })!,
    caption: `${show(interval)} ${tell(interval, before.at(-1)?.[1])}.`,
  };
}

export default {
  title: 'Joining the intervals that meet',
  steps: [
    { scene: intervalsScene(INTERVALS)!, caption: 'They come in no order. Sort them by start.' },
    ...SORTED.map(step),
  ],
} satisfies LessonFigure;
