import { counted } from '../../judge/base/text.ts';
import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { mapScene, walkOn } from '../kit/drawn-maps.ts';
import { levelsOf, overlayOf, type Turn } from '../kit/search-steps.ts';

const MAP = ['...#..', '.S.#.G', '.#....', '...#..'];

function tell({ taken, found, isGoal }: Turn<number>): string {
  if (taken.length === 0) return 'The start is level 0. Mark it as seen.';
  const { dist } = taken[0];
  if (isGoal) return `The goal is in level ${dist}, so the shortest route takes ${dist} steps.`;
  return `Level ${dist} has ${counted(found.length, 'unseen neighbour')}, which will be level ${dist + 1}.`;
}

export default {
  title: 'The fewest steps from S to G',
  steps: levelsOf(walkOn(MAP)).map((level) => ({
    scene: mapScene(
      MAP,
      overlayOf(level, (place) => place),
    ),
    caption: tell(level),
  })),
} satisfies LessonFigure;
