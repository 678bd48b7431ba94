import type { Scene } from '../../judge/problem/scene.ts';

/** A part of a drawing that can be pressed, and the scene that pressing it asks for. */
export interface Hotspot {
  label: string;
  box: [x: number, y: number, width: number, height: number];
  scene: Scene;
}

export function hotspots(scene: Scene): Hotspot[] {
  if (scene.kind === 'wheels') {
    return [...scene.digits].flatMap((digit, wheel, digits) =>
      [1, 9].map((turn) => ({
        label: `Turn wheel ${wheel + 1} ${turn === 1 ? 'up' : 'down'}`,
        box: [3 + 28 * wheel, turn === 1 ? 1 : 49, 26, 18],
        scene: { ...scene, digits: digits.with(wheel, String((+digit + turn) % 10)).join('') },
      })),
    );
  }
  if (scene.kind !== 'tiles') return [];
  const swapped = (tile: number) =>
    scene.rows.map((row) => row.map((t) => (t === tile ? 0 : t || tile)));
  return scene.rows
    .flatMap((row, r) => row.map((tile, c) => ({ tile, r, c })))
    .filter(({ tile }) => tile !== 0)
    .map(({ tile, r, c }) => ({
      label: `Slide ${tile}`,
      box: [4 + 32 * c, 4 + 32 * r, 28, 28],
      scene: { ...scene, rows: swapped(tile) },
    }));
}
