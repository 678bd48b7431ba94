/** Words, lists and number lines, drawn as rows of cells. */
import type { Cell, GridScene } from '../../judge/problem/scene.ts';

export const stripScene = (cells: Cell[], width = 10): GridScene => ({
  kind: 'grid',
  width: Math.min(width, cells.length),
  cells,
});

/** The letters that already match `target` are marked. */
export const wordScene = (word: string, target: string): GridScene =>
  stripScene(
    [...word].map((text, i) => ({ text, tone: text === target[i] ? 'accent' : 'open' })),
    20,
  );
