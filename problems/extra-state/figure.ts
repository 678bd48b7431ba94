import { counted } from '../../judge/base/text.ts';
import type { LessonFigure } from '../../judge/problem/lesson.ts';
import type { Scene } from '../../judge/problem/scene.ts';
import { stackScene } from '../../judge/problem/shapes/picture.ts';
import { isWall, mapScene, placeOf } from '../kit/drawn-maps.ts';
import { neighbours, showPlace } from '../kit/grids.ts';
import { levelsOf, overlayOf, type Step, type Turn } from '../kit/search-steps.ts';

type State = [place: number, breaks: number];

/** The break is needed for the second wall, so the quick way through the first is a dead end. */
const MAP = ['S#.#G', '...##'];

const levels = levelsOf<State>({
  starts: [[placeOf(MAP, 'S'), 1]],
  next: ([place, breaks]) =>
    neighbours(MAP, place)
      .map((next): State => [next, breaks - Number(isWall(MAP, next))])
      .filter(([, left]) => left >= 0),
  isGoal: ([place]) => place === placeOf(MAP, 'G'),
  key: String,
});

function tell({ taken, found, reached, isGoal }: Turn<State>): string {
  if (taken.length === 0) return 'Start on the upper map, with the break in hand.';
  if (isGoal) return `The goal takes ${taken[0].dist} steps, by the way that saved its break.`;
  const lead = `Step ${found[0].dist}`;
  const late = found.find(
    ({ state: [place, breaks], dist }) =>
      breaks > 0 && reached.some((other) => other.state[0] === place && other.dist < dist),
  );
  if (late)
    return `${lead} reaches ${showPlace(MAP, late.state[0])} again, but with the break in hand. That is a new state, so it is queued.`;
  const broken = found.find(({ state: [place] }) => isWall(MAP, place));
  if (broken)
    return `${lead} can break the wall at ${showPlace(MAP, broken.state[0])}, which leads to the lower map.`;
  return `${lead} reaches ${counted(found.length, 'new state')}. Each map has its own marks.`;
}

function step(level: Turn<State>): Step {
  const layer = (left: number): Scene =>
    mapScene(
      MAP,
      overlayOf(level, ([place, breaks]) => (breaks === left ? place : undefined)),
    );
  return {
    scene: stackScene({ 'break in hand': layer(1), 'break used': layer(0) })!,
    caption: tell(level),
  };
}

export default {
  title: 'From S to G, breaking at most one wall',
  steps: levels.map(step),
} satisfies LessonFigure;
