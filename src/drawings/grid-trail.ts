import type { GridScene } from '../../judge/problem/scene.ts';
import type { GridLayout } from './grid-layout.ts';

/** How much of a step is left out at a cell with text, so as not to strike it through. */
const CLEARANCE = 0.32;

/**
 * The line through the scene's trail. A jump is drawn as an arc and its ends are listed, because a
 * straight line would seem to visit every cell on its way.
 */
export function trailOver(
  { trail = [], cells }: GridScene,
  { corner, readable, cell: { width, height } }: GridLayout,
): { line: string; landings: number[] } {
  const landings: number[] = [];
  const clearance = (place: number) => (readable && cells[place].text ? CLEARANCE : 0);
  const pieces = trail.slice(1).map((place, i) => {
    const [from, to] = [corner(trail[i]), corner(place)];
    if (!from || !to) return '';
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const [x, y] = [from[0] + width / 2, from[1] + height / 2];
    if (Math.abs(dx) <= width && Math.abs(dy) <= height) {
      const along = (share: number) => `${x + share * dx} ${y + share * dy}`;
      return `M${along(clearance(trail[i]))}L${along(1 - clearance(place))}`;
    }

    landings.push(trail[i], place);
    // It runs to the left of the way it goes, clear of the text, so a jump back takes the other side.
    const aside = (0.3 * height) / Math.hypot(dx, dy);
    const [ox, oy] = [dy * aside, -dx * aside];
    return `M${x + ox} ${y + oy}q${dx / 2 + 1.5 * ox} ${dy / 2 + 1.5 * oy} ${dx} ${dy}`;
  });
  return { line: pieces.join(''), landings };
}
