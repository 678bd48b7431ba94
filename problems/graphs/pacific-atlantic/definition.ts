import { indices } from '../../../judge/base/sequences.ts';
import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import type { Cell } from '../../../judge/problem/scene.ts';
import { grid, int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { inAnyOrder } from '../../kit/any-order.ts';
import {
  cellAt,
  gridScene,
  lastPlace,
  neighbours,
  rowAndColumn,
  showPlace,
} from '../../kit/grids.ts';

export type Args = [heights: number[][]];

export const MAX_SIDE = 200;
export const MAX_HEIGHT = 100_000;

const MOST_DRAWN = 400;
const SHORE = -1;

/** For each place that drains into an ocean, the next place on the way. */
type Drainage = Map<number, number>;

function drainage(heights: number[][], shoreRow: number, shoreColumn: number): Drainage {
  const onward: Drainage = new Map();
  for (const place of indices(lastPlace(heights) + 1)) {
    const [r, c] = rowAndColumn(heights, place);
    if (r === shoreRow || c === shoreColumn) onward.set(place, SHORE);
  }
  for (const place of onward.keys()) {
    for (const above of neighbours(heights, place))
      if (!onward.has(above) && cellAt(heights, above) >= cellAt(heights, place))
        onward.set(above, place);
  }
  return onward;
}

function survey(heights: number[][]): { pacific: Drainage; atlantic: Drainage; both: number[] } {
  const pacific = drainage(heights, 0, 0);
  const atlantic = drainage(heights, heights.length - 1, heights[0].length - 1);
  return { pacific, atlantic, both: [...pacific.keys()].filter((place) => atlantic.has(place)) };
}

function wayDown(onward: Drainage, start: number): number[] {
  const way = [];
  for (let place = start; place !== SHORE; place = onward.get(place)!) way.push(place);
  return way;
}

function conclude(heights: number[][]): Conclusion {
  const { pacific, atlantic, both } = survey(heights);
  // An inland cell shows most. There is always some cell, as the top right touches both oceans.
  const isInland = (place: number): boolean =>
    pacific.get(place) !== SHORE && atlantic.get(place) !== SHORE;
  const source = both.findLast(isInland) ?? both.at(-1)!;
  const [west, east] = [wayDown(pacific, source), wayDown(atlantic, source)];
  const [from, westEnd, eastEnd] = [source, west.at(-1)!, east.at(-1)!].map((place) =>
    showPlace(heights, place),
  );
  const text = `Rain reaches the Pacific from ${counted(pacific.size, 'cell')}, the Atlantic from ${counted(atlantic.size, 'cell')}, and both from ${counted(both.length, 'cell')}. From ${from}, it enters the Pacific at ${westEnd} and the Atlantic at ${eastEnd}.`;
  if (lastPlace(heights) >= MOST_DRAWN) return { text };

  function look(_height: number, place: number): Cell {
    const oceans = (pacific.has(place) ? 'P' : '') + (atlantic.has(place) ? 'A' : '');
    return { tone: oceans === 'PA' ? 'accent' : 'open', text: oceans };
  }
  return {
    text,
    marks: {
      heights: { marked: both, current: source, trail: [...west.toReversed(), ...east.slice(1)] },
    },
    beside: { 'oceans reached': gridScene(heights, look) },
  };
}

export default {
  calling: functionCall(
    'pacificAtlantic',
    { heights: grid(int(0, MAX_HEIGHT), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }) },
    list(list(int32())),
  ),
  // Only the order of the heights matters.
  *smaller(heights) {
    const rankOf = new Map(
      [...new Set(heights.flat())].sort((a, b) => a - b).map((height, rank) => [height, rank]),
    );
    yield [heights.map((row) => row.map((height) => rankOf.get(height)!))];
  },
  severalAnswers: true,
  check: (actual, expected) => inAnyOrder(actual, expected),
  direct: {
    solve: (heights) => ({
      expected: survey(heights)
        .both.sort((a, b) => a - b)
        .map((place) => rowAndColumn(heights, place)),
    }),
    conclude: (_expected, heights) => conclude(heights),
  },
} satisfies Definition<Args>;
