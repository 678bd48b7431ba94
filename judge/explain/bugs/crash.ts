/** A runtime error, explained from a recording of the run that it ended. */
import { clip } from '../../base/text.ts';
import type { FailedCase } from '../../judging/verdict.ts';
import type { Run } from '../../languages/crash.ts';
import type { Edit } from '../../languages/edit.ts';
import type { Moment } from '../../wasm/recording.ts';
import { openReplay, replayWindow } from '../replay/replay.ts';
import { depthAt, exitAt, siteAt } from '../replay/timeline.ts';
import { type Finding, firstLines } from './finding.ts';
import type { Observer } from './observe.ts';

/** Each look runs the program again as far as its step. They are counted, so that a finding repeats exactly. */
const MOST = { looks: 24, steps: 1_500_000 };

/** Of a run that is too long or too deep to record whole. */
const FIRST_STEPS = 5000;

const LONGEST_CASE = 60;

export interface Crashed {
  failure: FailedCase;
  finding: Finding;
  /** Aimed at the error. */
  edits: Edit[];
  calledFor?: Edit;
}

async function runOf(session: Observer, args: string): Promise<Run | undefined> {
  const opened = await openReplay(session, session.solution, args);
  if (opened.kind === 'refused' || opened.steps.length === 0) return undefined;
  const { thrown, steps, replay } = opened;
  const seen = new Map<string, Moment[]>();
  let stepsLeft = MOST.steps;
  return {
    hasThrown: !!thrown,
    last: thrown?.step ?? Math.min(FIRST_STEPS, steps.length - 1),
    end: steps.length,
    stepAt: (step) => ({
      site: siteAt(opened, step),
      depth: depthAt(opened, step),
      exit: exitAt(opened, step),
    }),
    async look(from, to, open) {
      const key = JSON.stringify([from, to, open]);
      if (!seen.has(key) && seen.size < MOST.looks && (stepsLeft -= to) >= 0)
        seen.set(key, (await replayWindow(session, replay, { from, to, open })).moments);
      return seen.get(key) ?? [];
    },
  };
}

/** Nothing for any other failure, or where nothing more than the error's own message can be said. */
export async function crashOf(
  session: Observer,
  failure: FailedCase,
): Promise<Crashed | undefined> {
  if (failure.verdict !== 'runtime-error' || !session.workbench.isObservable) return undefined;
  const { args } = failure;
  const run = await runOf(session, args);
  const crash = await session.workbench.explainCrash(failure, run);
  if (!crash) return undefined;
  const { text, lines, edits, calledFor, step = run?.hasThrown ? run.last : undefined } = crash;
  return {
    finding: { kind: 'crash', text, lines: firstLines(lines), moment: { args, step } },
    failure,
    edits,
    calledFor,
  };
}

/** Where the case that failed first gave a wrong answer, the smallest of the others that crash. */
export async function crashAmong(
  session: Observer,
  failing: FailedCase[],
): Promise<Crashed | undefined> {
  const [smallest] = failing
    .filter(({ verdict }) => verdict === 'runtime-error')
    .sort((a, b) => a.args.length - b.args.length);
  const crashed = smallest && (await crashOf(session, smallest));
  if (!crashed) return undefined;
  const input = clip(smallest.args.slice(1, -1).replaceAll('`', "'"), LONGEST_CASE);
  const text = `It also crashes, on the input \`${input}\`. ${crashed.finding.text}`;
  return { ...crashed, finding: { ...crashed.finding, text } };
}
