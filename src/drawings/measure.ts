import type { Scene, StackScene } from '../../judge/problem/scene.ts';
import { layOut } from './graph-layout.ts';
import { layOutGrid } from './grid-layout.ts';
import { endsOf, layOutIntervals } from './intervals-layout.ts';
import { layOutPlane } from './plane-layout.ts';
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
    case 'plane':
      return layOutPlane(scene);
    case 'stack':
      return layOutStack(scene);
  }
}

/** The room above a part of a stack, for its name. */
export const CAPTION = 18;

/** It keeps a name nearer to its own part than to the one above. */
const PART_GAP = 6;

export function layOutStack({ parts }: StackScene) {
  let [width, height] = [0, 0];
  // Intervals that stand under one another are read against one number line.
  const reaches = parts.flatMap(({ scene }) => (scene.kind === 'intervals' ? endsOf(scene) : []));
  const placed = parts.map(({ name, scene: own }) => {
    const scene = own.kind === 'intervals' ? { ...own, reaches } : own;
    const [size, top] = [measure(scene), height && height + PART_GAP];
    width = Math.max(width, size.width, 6.2 * name.length + 4);
    height = top + CAPTION + size.height + 4;
    return { name, scene, top };
  });
  return { placed, width, height };
}
