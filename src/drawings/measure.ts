import type { Scene } from '../../judge/problem/scene.ts';
import { layOut } from './graph-layout.ts';
import { layOutGrid } from './grid-layout.ts';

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
  }
}
