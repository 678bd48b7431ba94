import { expect, test } from 'vitest';
import { createRandom } from '../../../judge/base/random.ts';
import { eventAt, frameAt, levelSteps } from '../../../judge/explain/trace/frame.ts';
import { narrate } from '../../../judge/explain/trace/narrate.ts';
import { play } from '../../../judge/explain/trace/play.ts';
import { race } from '../../../judge/explain/trace/race.ts';
import { smallInputs } from '../../../judge/explain/trace/small-inputs.ts';
import { traceSearch } from '../../../judge/explain/trace/trace.ts';
import { open, openAll } from '../../support/problems.ts';

const [delay, lock, puzzle, walk, eight] = (
  await openAll(
    'network-delay',
    'open-the-lock',
    'sliding-puzzle',
    'visit-all-nodes',
    'eight-puzzle',
  )
).map(({ teaching }) => teaching);

const DETOUR = JSON.parse('[[[1,2,9],[1,3,1],[1,4,5],[3,2,1]], 4, 1]');
const BOARD = JSON.parse('[[[4,1,3],[7,2,6],[0,5,8]]]');

function told(problem, args, start?) {
  const trace = traceSearch(problem, args, start);
  return [...trace.kind.keys(), trace.kind.length].map((step) =>
    narrate(problem.search, args, trace, step),
  );
}

test('Dijkstra’s queue is in order of the costs known at that step', () => {
  const trace = traceSearch(delay, DETOUR);
  const queueAt = (step) => {
    const { queue, distances } = frameAt(trace, step);
    return queue.map((state) => `${trace.states[state]} (${distances[state]})`);
  };
  expect(queueAt(5)).toEqual(['3 (1)', '4 (5)', '2 (9)']);
  expect(queueAt(7)).toEqual(['2 (2)', '4 (5)']);
});

/** What the real search takes from its queue after `step`, if no further move is offered to it. */
function drained(problem, args, trace, step) {
  let expansions = trace.kind.slice(0, step).filter((kind) => kind === 1).length;
  const space = problem.search.space(...args);
  const next = (state) => (expansions-- > 0 ? space.next(state) : []);
  const stopped = { search: { space: () => ({ ...space, next, isGoal: () => false }) } };
  const rest = traceSearch(stopped as never, args);
  return [...rest.state.slice(step)].map((state) => rest.states[state]);
}

test.each(['network-delay', 'obstacle-removal', 'minimum-effort', 'eight-puzzle', 'nearest-exit'])(
  'the queue of %s is shown in the order in which the search would empty it',
  async (id) => {
    const problem = await open(id);
    const { spec, teaching } = problem;
    const inputs =
      id === 'eight-puzzle'
        ? spec.examples.map(({ args }) => args)
        : (await smallInputs(problem, createRandom('queue'))).slice(0, 12);
    for (const args of inputs) {
      const trace = traceSearch(teaching, args);
      for (let step = 0; step < Math.min(150, trace.kind.length); step++) {
        if (eventAt(trace, step).kind !== 'dequeue') continue;
        const shown = frameAt(trace, step).queue.map((state) => trace.states[state]);
        expect(shown).toEqual(drained(teaching, args, trace, step));
      }
    }
  },
);

test('a distance that falls is told with the old one and the way that beats it', () => {
  expect(told(delay, DETOUR)[7]).toBe(
    'From village 3, fly for 1 minute: village 2 falls from 9 to 2 minutes, because this way is cheaper than the one from village 1. It is queued at the new cost.',
  );
});

test('a move that is no better is told with both costs', () => {
  expect(told(delay, JSON.parse('[[[1,2,1],[1,3,2],[2,3,4]], 3, 1]'))[6]).toBe(
    'From village 2, fly for 4 minutes: village 3 would cost 5 minutes this way, and 2 is already known, so skip it.',
  );
});

test('a state beyond the bound of A* is neither shown nor told as queued', () => {
  const space = (board) => ({ ...eight.search.space(board), bound: 6 });
  const bounded = { ...eight, search: { ...eight.search, space } };
  const trace = traceSearch(bounded, BOARD);
  expect(frameAt(trace, 4).queue).toHaveLength(1);
  expect(told(bounded, BOARD)[4]).toContain('at least 7 more would pass the limit of 6');
});

test('a level of A* is one value of distance plus estimate', () => {
  const trace = traceSearch(eight, BOARD);
  expect(levelSteps(trace)).toEqual([0, 2, trace.kind.length]);
});

test('a search from one start claims nothing of the others', () => {
  const star = [[[1, 2, 3], [0], [0], [0]]];
  expect(told(walk, star, 0).at(-1)).toContain('5 steps, and no allowed way from this start is');
  expect(told(walk, star).at(-1)).toContain('4 steps, and no allowed way is shorter');
});

test('a search that never starts gives the problem’s reason', () => {
  expect(told(eight, JSON.parse('[[[2,1,3],[4,5,6],[7,8,0]]]'))[0]).toContain('odd number');
});

test('each runner of a race ends on the goal, or on nothing where there is no way', () => {
  const goals = (problem, args) => race(problem.search, args).map(({ goal }) => goal);
  expect(goals(lock, [['0001'], '0202'])).toEqual(['0202', '0202', '0202']);
  expect(goals(lock, [[], '0000'])).toEqual(['0000', '0000', '0000']);
  expect(goals(puzzle, JSON.parse('[[[4,1,2],[5,0,3]]]')).join(' ')).toBe(
    '1,2,3,4,5,0 1,2,3,4,5,0 1,2,3,4,5,0',
  );
  expect(goals(puzzle, JSON.parse('[[[1,2,3],[5,4,0]]]'))).toEqual(Array(3).fill(undefined));
});

test('a move by hand is made, or refused with the reason', () => {
  const turn = (digits) =>
    play(lock, [['0001'], '0202'], '0000', { kind: 'wheels', digits, target: '0202' });
  expect(turn('0100')).toEqual({ kind: 'moved', to: '0100' });
  expect(turn('0001')).toEqual({ kind: 'refused', why: '0001 is a dead end.' });
  const [board, rows] = JSON.parse('[[[1,2,3],[4,0,5]], [[0,2,3],[4,1,5]]]');
  expect(play(puzzle, [board], board.flat(), { kind: 'tiles', rows })).toEqual({
    kind: 'refused',
    why: 'Tile 1 does not share a side with the gap.',
  });
});
