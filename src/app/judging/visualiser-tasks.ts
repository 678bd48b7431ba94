/** Views of a problem's searches and evidence, as plain data for the page to draw. */
import type { Json, JsonText } from '../../../judge/base/json.ts';
import { createRandom } from '../../../judge/base/random.ts';
import { newSeed } from '../../../judge/base/seed.ts';
import { type Evidence, viewEvidence } from '../../../judge/explain/trace/evidence-view.ts';
import { requireSearch } from '../../../judge/explain/trace/illustrated.ts';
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
import type { Scene } from '../../../judge/problem/scene.ts';
import type { Graph } from '../../../judge/problem/shapes/graph.ts';
import type { Context } from './tasks.ts';

export interface SearchInput {
  args: JsonText;
  /** The one start state to search from. By default, all of them. */
  start?: number;
}

type Asked = Context<never>;

/** Remembers the latest search, so that stepping through it does not run it again. */
function keepingLatest<T>(run: (context: Asked, args: Json[], start?: number) => T) {
  let latest: { key: string; found: [args: Json[], result: T] } | undefined;
  return (context: Asked, input: SearchInput) => {
    const key = `${context.problem.id} ${input.start} ${input.args}`;
    if (latest?.key !== key) {
      const args: Json[] = JSON.parse(input.args);
      latest = { key, found: [args, run(context, args, input.start)] };
    }
    return latest.found;
  };
}

const traced = keepingLatest(({ problem }, args, start) => traceSearch(problem, args, start));
const raced = keepingLatest(({ problem }, args) => race(requireSearch(problem), args));

export const visualiserTasks = {
  evidence: ({ problem }: Asked, args: JsonText, evidence: Evidence, step?: number) =>
    viewEvidence(problem, JSON.parse(args), evidence, step),

  starts: ({ problem }: Asked, args: JsonText) => labelStarts(problem, JSON.parse(args)),

  smallInputs: ({ problem }: Asked) => smallInputs(problem, createRandom(String(newSeed()))),

  checkSmallGraph: ({ problem }: Asked, graph: Graph) => checkSmallGraph(problem, graph),

  openSearch: (context: Asked, input: SearchInput, step: number) => ({
    outline: outlineSearch(context.problem, ...traced(context, input)),
    opening: viewStep(context.problem, ...traced(context, input), step),
  }),

  searchStep: (context: Asked, input: SearchInput, step: number) =>
    viewStep(context.problem, ...traced(context, input), step),

  searchSheet: (context: Asked, input: SearchInput, steps: number[]) =>
    viewSheet(context.problem, ...traced(context, input), steps),

  raceStep: (context: Asked, args: JsonText, step: number) =>
    viewRace(context.problem, ...raced(context, { args }), step),

  openPuzzle: (context: Asked, args: JsonText) =>
    viewPuzzle(context.problem, ...raced(context, { args })),

  playMove({ problem }: Asked, argsText: JsonText, from: Json, wanted: Scene) {
    const args: Json[] = JSON.parse(argsText);
    const played = play(problem, args, from, wanted);
    return played.kind === 'moved'
      ? { kind: played.kind, to: viewPosition(problem, args, played.to) }
      : played;
  },
};
