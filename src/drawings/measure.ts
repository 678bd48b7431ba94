import type { Scene, StackScene } from '../../judge/problem/scene.ts';
import { layOut } from './graph-layout.ts';
import { layOutGrid } from './grid-layout.ts';
import { layOutIntervals } from './intervals-layout.ts';
import { layOutRow } from './row-layout.ts';

/** A scene's natural size, in pixels. */
export function measure(scene: Scene): { width: number; height: number } {
  switch (scene.kind) {
    case 'wheels':
      return { width: 4 + 28 * scene.digits.length, height: 68 };
    case 'tiles':
      return { width: 4 + 32 * scene.rows[0].length, height: 4 + 32 * scene.rows.length };
    case 'jugs':
      return { width: 60 * scene.jugs.length, height: 84 };
    case 'grid':
      return layOutGrid(scene);
    case 'graph':
      return layOut(scene);
    case 'row':
      return layOutRow(scene);
    case 'intervals':
      return layOutIntervals(scene);
    case 'stack':
      return layOutStack(scene);
  }
}

/** The room above a part of a stack, for its name. */
export const CAPTION = 18;

export function layOutStack({ parts }: StackScene) {
  let [width, height] = [0, 0];
  const placed = parts.map((part) => {
    const [size, top] = [measure(part.scene), height];
    width = Math.max(width, size.width, 6.2 * part.name.length + 4);
    height += CAPTION + size.height + 4;
    return { ...part, top };
  });
  return { placed, width, height };
}
