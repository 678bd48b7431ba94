import type { LessonFigure } from '../../judge/problem/lesson.ts';
import type { Edge } from '../../judge/problem/scene.ts';
import { inWords, overlayOf, type Step, type Turn, turnsOf } from '../kit/search-steps.ts';

const [START, GOAL, MOST] = [3, 10, 12];

const turns = turnsOf<number>({
  starts: [START],
  next: (number) => [number - 1, number * 2].filter((next) => next >= 1 && next <= MOST),
  isGoal: (number) => number === GOAL,
  key: (number) => number,
});

// Every node has its place from the first step on, so that the drawing stands still.
const all = turns.at(-1)!.reached;
const nodeOf = (number: number): number => all.findIndex(({ state }) => state === number);
const isLeft = all.map(({ state, parent }) => parent?.state === state + 1);
const edges = all.flatMap(({ parent }, node): Edge[] =>
  parent ? [[nodeOf(parent.state), node, { label: isLeft[node] ? '−1' : '×2' }]] : [],
);

function tell({ taken: [taken], found, isGoal }: Turn<number>): string {
  if (!taken) return `Only ${START} is known. The other states are made when a move leads to them.`;
  if (isGoal) return `Take ${GOAL}, the goal. It needs ${taken.dist} moves.`;
  if (found.length === 0)
    return `Take ${taken.state}. Its moves lead to nothing new from 1 to ${MOST}.`;
  return `Take ${taken.state}, try both moves, and queue what is new: ${inWords(found.map(({ state }) => state))}.`;
}

function step(turn: Turn<number>): Step {
  const names = all.map(({ state }, node) => (node < turn.reached.length ? String(state) : '?'));
  return {
    scene: { kind: 'graph', size: all.length, edges, isLeft, names, ...overlayOf(turn, nodeOf) },
    caption: tell(turn),
  };
}

export default {
  title: `From ${START} to ${GOAL} by doubling or subtracting 1, within 1 to ${MOST}`,
  steps: turns.map(step),
} satisfies LessonFigure;
