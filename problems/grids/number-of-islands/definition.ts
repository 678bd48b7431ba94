import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { Cell } from '../../../judge/problem/scene.ts';
import { character, grid, int32 } from '../../../judge/problem/shapes/shape.ts';
import type { Searched } from '../../../judge/search/space.ts';
import {
  cellAt,
  gridScene,
  neighbours,
  OPEN,
  placesWhere,
  showPlace,
  walkingOnGrid,
} from '../../kit/grids.ts';

export type Args = [grid: string[][]];

export const MAX_SIDE = 300;

const MOST_NAMED = 6;
const SEA: Cell = { tone: 'wall', text: '~' };

/** Where the search had to start afresh, which is once on each island. */
const landings = ({ visits }: Searched<number>): number[] =>
  [...visits.values()].filter(({ parent }) => !parent).map(({ state }) => state);

export default {
  calling: functionCall(
    'numIslands',
    { grid: grid(character('01'), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }) },
    int32(),
  ),
  picture: (chart) => gridScene(chart, (cell) => (cell === '1' ? OPEN : SEA)),
  meanings: { wall: 'sea' },
  search: {
    space: (chart) => ({
      starts: [],
      restarts: placesWhere(chart, (cell) => cell === '1'),
      next: (from) => neighbours(chart, from).filter((to) => cellAt(chart, to) === '1'),
      isGoal: () => false,
      key: (place) => place,
    }),
    answer: (searched) => landings(searched).length,
    conclude(searched, chart) {
      const places = landings(searched);
      if (places.length === 0) return 'The chart shows no land, so there are no islands.';
      const named = places
        .slice(0, MOST_NAMED)
        .map((place) => showPlace(chart, place))
        .join(', ');
      if (places.length === 1)
        return `There is 1 island: all the land can be reached from ${named}.`;
      return `There are ${counted(places.length, 'island')}. No walk over land joins any two of ${named}${places.length > MOST_NAMED ? ' and so on' : ''}, and all the land can be reached from them.`;
    },
    unit: 'step',
    ...walkingOnGrid,
  },
} satisfies Definition<Args, number>;
