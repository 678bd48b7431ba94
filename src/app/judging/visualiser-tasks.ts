/** Views of a problem's searches and evidence, as plain data for the page to draw. */
import type { Json, JsonText } from '../../../judge/base/json.ts';
import { createRandom, newSeed } from '../../../judge/base/random.ts';
import { type Evidence, viewEvidence } from '../../../judge/explain/trace/evidence-view.ts';
import { queuedFigure } from '../../../judge/explain/trace/figure.ts';
import { play } from '../../../judge/explain/trace/play.ts';
import { viewPosition, viewPuzzle } from '../../../judge/explain/trace/puzzle-view.ts';
import { race } from '../../../judge/explain/trace/race.ts';
import { viewRace } from '../../../judge/explain/trace/race-view.ts';
import {
  labelStarts,
  outlineSearch,
  viewSheet,
  viewStep,
} from '../../../judge/explain/trace/search-view.ts';
import { checkSmallGraph, smallInputs } from '../../../judge/explain/trace/small-inputs.ts';
import { traceSearch } from '../../../judge/explain/trace/trace.ts';
import type { Reference } from '../../../judge/problem/definition.ts';
import { searchOf } from '../../../judge/problem/reference.ts';
import type { Scene } from '../../../judge/problem/scene.ts';
import type { Graph } from '../../../judge/problem/shapes/graph.ts';
import type { Context } from './context.ts';

export interface SearchInput {
  args: JsonText;
  /** The one start state to search from. By default, all of them. */
  start?: number;
}

type Asked = Context<never>;

const referenceOf = ({ problem }: Asked): Reference => problem.teaching ?? {};

/** Remembers the latest search, so that stepping through it does not run it again. */
function keepingLatest<T>(run: (context: Asked, args: Json[], start?: number) => T) {
  let latest: { key: string; found: [args: Json[], result: T] } | undefined;
  return (context: Asked, input: SearchInput) => {
    const key = `${context.problem.spec.id} ${input.start} ${input.args}`;
    if (latest?.key !== key) {
      const args: Json[] = JSON.parse(input.args);
      latest = { key, found: [args, run(context, args, input.start)] };
    }
    return latest.found;
  };
}

const traced = keepingLatest((context, args, start) =>
  traceSearch(referenceOf(context), args, start),
);
const raced = keepingLatest((context, args) => race(searchOf(referenceOf(context)), args));

export const visualiserTasks = {
  evidence: (context: Asked, args: JsonText, evidence: Evidence, step?: number) =>
    viewEvidence(referenceOf(context), JSON.parse(args), evidence, step),

  drawQueued: (context: Asked, args: JsonText, states: Json[]) =>
    queuedFigure(referenceOf(context), JSON.parse(args), states),

  starts: (context: Asked, args: JsonText) => labelStarts(referenceOf(context), JSON.parse(args)),

  smallInputs: ({ problem }: Asked) => smallInputs(problem, createRandom(String(newSeed()))),

  checkSmallGraph: ({ problem }: Asked, graph: Graph) =>
    checkSmallGraph(problem.spec.calling, graph),

  openSearch: (context: Asked, input: SearchInput, step: number) => ({
    outline: outlineSearch(referenceOf(context), ...traced(context, input)),
    opening: viewStep(referenceOf(context), ...traced(context, input), step),
  }),

  searchStep: (context: Asked, input: SearchInput, step: number) =>
    viewStep(referenceOf(context), ...traced(context, input), step),

  searchSheet: (context: Asked, input: SearchInput, steps: number[]) =>
    viewSheet(referenceOf(context), ...traced(context, input), steps),

  raceStep: (context: Asked, args: JsonText, step: number) =>
    viewRace(referenceOf(context), ...raced(context, { args }), step),

  openPuzzle: (context: Asked, args: JsonText) =>
    viewPuzzle(referenceOf(context), ...raced(context, { args })),

  playMove(context: Asked, argsText: JsonText, from: Json, wanted: Scene) {
    const args: Json[] = JSON.parse(argsText);
    const played = play(referenceOf(context), args, from, wanted);
    return played.kind === 'moved'
      ? { kind: played.kind, to: viewPosition(referenceOf(context), args, played.to) }
      : played;
  },
};
