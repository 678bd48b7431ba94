import type { GridLayout } from './grid-layout.ts';

/**
 * The line through `trail`. A jump is drawn as an arc and its ends are listed, because a straight
 * line would seem to visit every cell on its way.
 */
export function trailOver(
  trail: number[],
  corner: GridLayout['corner'],
  { width, height }: GridLayout['cell'],
): { line: string; landings: number[] } {
  const landings: number[] = [];
  const pieces = trail.slice(1).map((place, i) => {
    const [from, to] = [corner(trail[i]), corner(place)];
    if (!from || !to) return '';
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const [x, y] = [from[0] + width / 2, from[1] + height / 2];
    if (Math.abs(dx) <= width && Math.abs(dy) <= height) return `M${x} ${y}l${dx} ${dy}`;

    landings.push(trail[i], place);
    // It runs to the left of the way it goes, clear of the text, so a jump back takes the other side.
    const aside = (0.3 * height) / Math.hypot(dx, dy);
    const [ox, oy] = [dy * aside, -dx * aside];
    return `M${x + ox} ${y + oy}q${dx / 2 + 1.5 * ox} ${dy / 2 + 1.5 * oy} ${dx} ${dy}`;
  });
  return { line: pieces.join(''), landings };
}
