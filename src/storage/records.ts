/** What users store. Each schema checks an import, and gives the record its type. */
import { isValid, parseISO } from 'date-fns';
import * as v from 'valibot';
import { jsonText } from '../../judge/base/schemas.ts';
import type { Explanation } from '../../judge/explain/explanation.ts';
import type { SubmitReport } from '../../judge/judging/verdict.ts';
import { LANGUAGE_IDS } from '../../judge/languages/language.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const moment = v.pipe(count, v.maxValue(Date.UTC(9999, 0)));
const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
const language = v.picklist(LANGUAGE_IDS);
const message = v.string();
const line = v.optional(count);

const FAILURES = ['wrong-answer', 'time-limit', 'memory-limit', 'runtime-error'] as const;

const measured = {
  args: jsonText,
  expected: jsonText,
  gas: count,
  loadGas: count,
  memory: count,
  log: v.string(),
};

const failedCase = v.variant('verdict', [
  v.object({
    verdict: v.literal('wrong-answer'),
    ...measured,
    actual: jsonText,
    message: v.optional(message),
    nothing: v.optional(v.boolean()),
  }),
  v.object({ verdict: v.picklist(['time-limit', 'memory-limit']), ...measured, message }),
  v.object({
    verdict: v.literal('runtime-error'),
    ...measured,
    message,
    line,
    error: v.optional(v.string()),
  }),
]);

const tally = {
  passed: count,
  total: count,
  gas: count,
  costs: v.object({ loadGas: count, gas: v.array(count), memory: v.array(count) }),
};

const report = v.variant('verdict', [
  v.object({ verdict: v.literal('accepted'), ...tally, aimed: v.optional(count) }),
  v.object({
    verdict: v.literal('compile-error'),
    ...tally,
    failure: v.object({ verdict: v.literal('compile-error'), message, line }),
  }),
  v.object({
    verdict: v.picklist(FAILURES),
    ...tally,
    failure: failedCase,
    group: name,
  }),
]);

const proof = v.optional(
  v.object({
    text: v.string(),
    path: v.optional(v.array(v.any())),
    reached: v.optional(count),
    scene: v.optional(v.any()),
  }),
);

const points = v.array(v.object({ work: count, gas: count, finished: v.boolean() }));

const explanation = v.object({
  reduction: v.optional(v.object({ result: failedCase, steps: count, minimal: v.boolean() })),
  proof,
  originalProof: proof,
  diagnosis: v.optional(v.object({ id: name, hint: v.string() })),
  growth: v.optional(
    v.object({
      cause: v.picklist(['endless', 'complexity', 'constant']),
      text: v.string(),
      right: count,
      tried: count,
      points,
      plain: v.optional(points),
    }),
  ),
});

/** Anything that the user types: a draft, a case of their own, notes. */
export const text = v.object({
  problemId: name,
  /** Such as `draft/js`. See docs/storage.md. */
  name,
  text: v.string(),
  updatedAt: moment,
  /** The tab that wrote it. */
  writer: name,
});

/** A text as it once was, with what took its place. */
export const version = v.object({
  ...text.entries,
  cause: v.picklist(['edit', 'reset', 'repair', 'restore', 'import', 'conflict']),
});

/** What lists need of a submission. */
const summary = v.object({
  id: name,
  problemId: name,
  at: moment,
  language,
  verdict: v.picklist(['accepted', 'compile-error', ...FAILURES]),
  passed: count,
  total: count,
  gas: count,
  /** The peak over the cases that passed, in bytes. */
  memory: count,
  suiteHash: name,
  /** The version of the engine that counted the gas. Without one, it was the first. */
  engine: v.optional(count),
  /** The id of the diagnosis, once there is one. */
  mistake: v.optional(name),
  /** The problem had no cases but its samples. */
  samplesOnly: v.optional(v.boolean()),
  /** It was not submitted: Stress found it to fail, after `passed` fresh cases. */
  byStress: v.optional(v.boolean()),
});

export const submission = v.object({
  ...summary.entries,
  source: v.string(),
  report,
  explanation: v.optional(explanation),
});

/** The help and the time that a solution took. */
const effort = v.object({
  hintsSeen: count,
  editorialSeen: v.boolean(),
  /** The bug finder has shown a line, or more. */
  bugShown: v.optional(v.boolean()),
  activeMs: count,
});

export const study = v.object({ problemId: name, ...effort.entries });

/** The first solve counts as a review too. */
export const review = v.object({
  problemId: name,
  /** The user's own date, as `2026-03-31`. */
  day: v.pipe(
    v.string(),
    v.isoDate(),
    v.check((day) => isValid(parseISO(day)), 'Expected a real date'),
  ),
  grade: v.picklist(['again', 'hard', 'good', 'easy']),
  evidence: v.object({ ...effort.entries, failures: count, solved: v.boolean() }),
  updatedAt: moment,
});

/** A review or an interview: one problem from a blank editor, apart from the saved draft. */
export const sitting = v.object({
  id: name,
  kind: v.picklist(['review', 'interview']),
  problemId: name,
  startedAt: moment,
  /** Only an interview has one. */
  deadline: v.optional(moment),
  ...effort.entries,
  failures: count,
  furthest: v.optional(v.object({ passed: count, total: count })),
  /** When the user asked to end it. A verdict that was on its way may still count. */
  stoppedAt: v.optional(moment),
  /** When a tab last said that it was judging a submission. */
  judgingAt: v.optional(moment),
  ended: v.optional(v.object({ at: moment, solved: v.boolean() })),
  /** The user has left its summary. The record stays, so that no import starts it again. */
  closed: v.optional(v.boolean()),
});

const between = (min: number, max: number) => v.pipe(count, v.minValue(min), v.maxValue(max));

export const settings = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  language,
  fontSize: between(8, 40),
  tabSize: between(1, 8),
  completion: v.boolean(),
  vim: v.boolean(),
  /** Lets an import tell whose settings are newer. */
  updatedAt: moment,
});

export type Text = v.InferOutput<typeof text>;
export type Version = v.InferOutput<typeof version>;
export type Submission = v.InferOutput<typeof summary>;
export type Effort = v.InferOutput<typeof effort>;
export type Study = v.InferOutput<typeof study>;
export type Review = v.InferOutput<typeof review>;
export type Evidence = Review['evidence'];
export type Grade = Review['grade'];
export type Sitting = v.InferOutput<typeof sitting>;
export type Settings = v.InferOutput<typeof settings>;

export interface SubmissionDetail {
  id: string;
  source: string;
  /** It has its own copy of the failing case, so it outlives the suite. */
  report: Exclude<SubmitReport, { verdict: 'unjudged' }>;
  explanation?: Explanation;
}
