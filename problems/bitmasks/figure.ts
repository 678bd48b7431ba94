import { indices } from '../../judge/base/sequences.ts';
import type { LessonFigure } from '../../judge/problem/lesson.ts';
import type { Edge } from '../../judge/problem/scene.ts';
import { stackScene } from '../../judge/problem/shapes/picture.ts';
import { binary, bitsScene, onesOf } from '../kit/bits.ts';
import { inWords, overlayOf, type Step, type Turn, turnsOf } from '../kit/search-steps.ts';

type State = [node: number, mask: number];

const [SIZE, START] = [3, 1];
const EDGES: Edge[] = indices(SIZE - 1).map((node) => [node, node + 1]);

const turns = turnsOf<State>({
  starts: [[START, 1 << START]],
  next: ([node, mask]) =>
    [node - 1, node + 1]
      .filter((next) => next >= 0 && next < SIZE)
      .map((next): State => [next, mask | (1 << next)]),
  isGoal: ([, mask]) => mask === (1 << SIZE) - 1,
  key: ([node, mask]) => mask * SIZE + node,
});

const show = ([node, mask]: State): string => `(${node}, ${binary(mask, SIZE)})`;

function tell({ taken: [taken], found, isGoal }: Turn<State>): string {
  if (!taken)
    return `A state is a node and the set visited so far. The start is ${show(found[0].state)}.`;
  const lead = `Take ${show(taken.state)}`;
  if (isGoal) return `${lead}. Every bit is set, after ${taken.dist} steps.`;
  const isBack = found.every(({ state: [, mask] }) => mask === taken.state[1]);
  const queued = inWords(found.map(({ state }) => show(state)));
  return `${lead}, and queue ${queued}.${isBack ? ' That node was seen before, but not with this set.' : ''}`;
}

function step(turn: Turn<State>): Step {
  const [node, mask] = (turn.taken[0] ?? turn.found[0]).state;
  const { trail } = overlayOf(turn, ([at]) => at);
  return {
    scene: stackScene({
      graph: {
        kind: 'graph',
        size: SIZE,
        edges: EDGES,
        current: node,
        marked: onesOf(mask),
        trail,
      },
      'mask, with node 0 on the right': bitsScene(mask, SIZE, [node]),
    })!,
    caption: tell(turn),
  };
}

export default {
  title: `Visiting every node, starting from node ${START}`,
  steps: turns.map(step),
} satisfies LessonFigure;
