import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { mapScene, placeOf, walkOn } from '../kit/drawn-maps.ts';
import { rowAndColumn, showPlace } from '../kit/grids.ts';
import { overlayOf, type Turn, turnsOf } from '../kit/search-steps.ts';

const MAP = ['......', '.S.#.G', '...#..', '......'];

/** The steps that would be left if there were no walls. */
function estimate(place: number): number {
  const [[r, c], [goalR, goalC]] = [place, placeOf(MAP, 'G')].map((at) => rowAndColumn(MAP, at));
  return Math.abs(r - goalR) + Math.abs(c - goalC);
}

const turns = turnsOf({ ...walkOn(MAP), estimate });
const plainTurns = turnsOf(walkOn(MAP));

function tell({ taken: [taken], found, isGoal }: Turn<number>): string {
  if (!taken)
    return `The estimate is the distance to G if there were no walls: ${estimate(found[0].state)} from the start.`;
  const { state, dist } = taken;
  if (isGoal)
    return `The goal takes ${dist} steps. A* took ${turns.length - 1} cells from its queue, where BFS takes ${plainTurns.length - 1}.`;
  return `Take ${showPlace(MAP, state)}: ${dist} made + ${estimate(state)} estimated = ${dist + estimate(state)}. No waiting cell has a lower total.`;
}

export default {
  title: 'A* from S to G',
  steps: turns.map((turn) => ({
    scene: mapScene(
      MAP,
      overlayOf(turn, (place) => place),
    ),
    caption: tell(turn),
  })),
} satisfies LessonFigure;
