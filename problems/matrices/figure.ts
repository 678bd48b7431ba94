import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { tableScene } from '../../judge/problem/shapes/picture.ts';
import { rowAndColumn } from '../kit/grids.ts';
import { numbered, spiralPlaces } from '../kit/matrices.ts';

const [HEIGHT, WIDTH] = [5, 6];
const MATRIX = numbered(HEIGHT, WIDTH);
const SPIRAL = spiralPlaces(HEIGHT, WIDTH);

/** How many rings lie outside a cell. */
function depthOf(place: number): number {
  const [r, c] = rowAndColumn(MATRIX, place);
  return Math.min(r, c, HEIGHT - 1 - r, WIDTH - 1 - c);
}

function* steps(): Generator<LessonFigure['steps'][number]> {
  for (let depth = 0; 2 * depth < Math.min(HEIGHT, WIDTH); depth++) {
    const [bottom, right] = [HEIGHT - 1 - depth, WIDTH - 1 - depth];
    const marked = SPIRAL.filter((place) => depthOf(place) >= depth);
    const trail = marked.filter((place) => depthOf(place) === depth);
    yield {
      scene: tableScene(MATRIX, { marked }),
      caption: `Left to read: top = ${depth}, bottom = ${bottom}, left = ${depth}, right = ${right}.`,
    };
    yield {
      scene: tableScene(MATRIX, { marked, trail, current: trail.at(-1) }),
      caption:
        depth === bottom
          ? 'This ring is a single row, so read it just once. Then the borders cross, and the loop ends.'
          : `Read the ${trail.length} cells of its ring, and move each border in by one.`,
    };
  }
}

export default {
  title: 'Reading a matrix ring by ring',
  steps: [...steps()],
} satisfies LessonFigure;
