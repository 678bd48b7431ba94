import type { LessonFigure } from '../../judge/problem/lesson.ts';
import type { Edge } from '../../judge/problem/scene.ts';
import { inWords, overlayOf, type Step, type Turn, turnsOf } from '../kit/search-steps.ts';

const NAMES = [...'ABCDE'];

/** The first ways that are found to B, D and E are not the cheapest. */
const ROADS = [
  [0, 1, 4],
  [0, 2, 1],
  [2, 1, 2],
  [2, 3, 5],
  [1, 3, 1],
  [1, 4, 6],
  [3, 4, 3],
];

const edges = ROADS.map(([from, to, cost]): Edge => [from, to, { label: String(cost) }]);

const turns = turnsOf<number>({
  starts: [0],
  next: (node) => ROADS.filter(([from]) => from === node).map(([, to]) => to),
  extend: (dist, node, next) => dist + ROADS.find(([from, to]) => from === node && to === next)![2],
  isGoal: () => false,
  key: (node) => node,
});

function tell({ taken: [taken], found }: Turn<number>, before?: Turn<number>): string {
  if (!before) return `${NAMES[0]} waits in the queue, at a distance of 0.`;
  const changes = found.map(({ state, dist }) => {
    const old = before.reached.find((visit) => visit.state === state);
    return old
      ? `${NAMES[state]} falls from ${old.dist} to ${dist}`
      : `${NAMES[state]} is reached at ${dist}`;
  });
  const outcome = changes.length > 0 ? inWords(changes) : 'No distance falls';
  return `${NAMES[taken.state]} is the nearest that waits, so its ${taken.dist} is final. ${outcome}.`;
}

const step = (turn: Turn<number>, i: number): Step => ({
  scene: {
    kind: 'graph',
    size: NAMES.length,
    names: NAMES,
    edges,
    directed: true,
    ...overlayOf(turn, (node) => node),
  },
  caption: tell(turn, turns[i - 1]),
});

export default {
  title: `The cheapest ways from ${NAMES[0]}`,
  steps: turns.map(step),
} satisfies LessonFigure;
