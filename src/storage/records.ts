/** What users store. Each schema checks an import, and gives the record its type. */
import { isValid, parseISO } from 'date-fns';
import * as v from 'valibot';
import { jsonText } from '../../judge/base/schemas.ts';
import type { Complexity } from '../../judge/explain/complexity/complexity.ts';
import type { Explanation } from '../../judge/explain/explanation.ts';
import type { SubmitReport } from '../../judge/judging/verdict.ts';
import { LANGUAGE_IDS } from '../../judge/languages/language.ts';
import { type OwnProblem, ownProblem } from '../../judge/own/format.ts';
import { ORDERS } from '../../judge/problem/scaling.ts';
import { LARGE_FIELDS } from './packed.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const moment = v.pipe(count, v.maxValue(Date.UTC(9999, 0)));
const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
const language = v.picklist(LANGUAGE_IDS);
const message = v.string();
const line = v.optional(count);

const FAILURES = ['wrong-answer', 'time-limit', 'memory-limit', 'runtime-error'] as const;

const dialogue = v.object({
  lines: v.array(
    v.object({ from: v.picklist(['program', 'judge']), text: v.string(), number: count }),
  ),
  questions: count,
  end: v.variant('kind', [
    v.object({ kind: v.literal('accepted') }),
    v.object({ kind: v.picklist(['rejected', 'stalled', 'unfinished', 'failed']), why: message }),
  ]),
});

const measured = {
  args: jsonText,
  expected: jsonText,
  gas: count,
  loadGas: count,
  memory: count,
  log: v.string(),
  dialogue: v.optional(dialogue),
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
  heaviest: v.optional(count),
  warnings: v.optional(v.array(v.object({ line: count, message }))),
};

const report = v.variant('verdict', [
  v.object({
    verdict: v.literal('accepted'),
    ...tally,
    aimed: v.optional(count),
    thinning: v.optional(v.object({ cases: count, gas: count })),
  }),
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
    largeCase: v.optional(name),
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
  diagnosis: v.optional(
    v.object({
      id: name,
      hint: v.string(),
      fit: v.optional(v.picklist(['exact', 'close'])),
      symptom: v.optional(v.string()),
    }),
  ),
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

const order = v.picklist(ORDERS);

/** What lists need of an accepted program's complexity. */
const growth = v.object({
  time: v.nullable(name),
  best: v.nullable(name),
  optimal: v.nullable(v.boolean()),
  isSlower: v.boolean(),
  range: v.optional(v.tuple([order, order])),
});

const complexity = v.object({
  ...growth.entries,
  text: message,
  headline: message,
  details: v.array(message),
  points: v.array(v.object({ n: count, gas: count })),
  lines: v.array(count),
  memory: v.optional(v.object({ space: v.nullable(name), best: v.nullable(name), text: message })),
  better: v.optional(v.object({ hint: message, title: message, solution: v.optional(name) })),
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

export const setAside = v.object({
  ...text.entries,
  /** It is offered no more. The record stays, so that no other device offers it again. */
  isDismissed: v.optional(v.boolean()),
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
  /** Its explanation, or its complexity if it was accepted, has been stored with it. */
  isExplained: v.optional(v.boolean()),
  growth: v.optional(growth),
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
  complexity: v.optional(complexity),
});

/** The help and the time that a solution took. */
const effort = v.object({
  hintsSeen: count,
  editorialSeen: v.boolean(),
  /** The bug finder has shown a line, or more. */
  bugShown: v.optional(v.boolean()),
  activeMs: count,
});

export const study = v.object({
  problemId: name,
  ...effort.entries,
  /** The parts of `activeMs`, by the tab that counted each. */
  spent: v.optional(v.record(name, count)),
});

/** The user's own date, as `2026-03-31`. */
const day = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((text) => isValid(parseISO(text)), 'Expected a real date'),
);

/** The first solve counts as a review too. */
export const review = v.object({
  problemId: name,
  day,
  grade: v.picklist(['again', 'hard', 'good', 'easy']),
  /** The user has not picked the grade, so it follows evidence that comes later. */
  isSuggested: v.optional(v.boolean()),
  evidence: v.object({
    ...effort.entries,
    failures: count,
    solved: v.boolean(),
    isSlower: v.optional(v.boolean()),
  }),
  /** The review or interview that it grades, if any. */
  sittingId: v.optional(name),
  updatedAt: moment,
});

/** A review or an interview: one problem from a blank editor, apart from the saved draft. */
export const session = v.object({
  id: name,
  kind: v.picklist(['review', 'interview']),
  problemId: name,
  startedAt: moment,
  /** Only an interview has one. */
  deadline: v.optional(moment),
  ...effort.entries,
  failures: count,
  furthest: v.optional(v.object({ passed: count, total: count })),
  /** The id of the submission that solved it. */
  solvedBy: v.optional(name),
  /** The complexity that the user gave for it in an interview. It is empty if they skipped that. */
  stated: v.optional(v.object({ time: v.optional(order), space: v.optional(order) })),
  /** When the user asked to end it. A verdict that was on its way may still count. */
  stoppedAt: v.optional(moment),
  ended: v.optional(
    v.object({
      at: moment,
      solved: v.boolean(),
      /** Nobody was at work when its time ran out, so it says nothing of what the user knows. */
      isAbandoned: v.optional(v.boolean()),
    }),
  ),
  /** The user has left its summary. The record stays, so that no import starts it again. */
  closed: v.optional(v.boolean()),
});

/** A press of Submit in a contest, with all that scoring needs of its submission. */
const contestSubmit = v.object({
  ...v.pick(summary, ['problemId', 'verdict', 'passed', 'samplesOnly']).entries,
  submissionId: name,
  sentAt: moment,
});

/** Several problems against one clock. Its score and its debrief follow from this. */
export const contest = v.object({
  ...v.pick(session, ['id', 'startedAt', 'stoppedAt', 'closed']).entries,
  kind: v.literal('contest'),
  title: name,
  /** In the order of their letters. The titles outlast a problem that is deleted. */
  problems: v.pipe(v.array(v.object({ id: name, title: name })), v.nonEmpty(), v.maxLength(26)),
  deadline: moment,
  submits: v.array(contestSubmit),
  /** Each change of the problem that was open. With none, the user had left. */
  visits: v.array(v.object({ at: moment, problemId: v.optional(name) })),
});

/** Whether a problem is in a set. One that is taken out keeps its record, so that sets can be merged. */
export const mark = v.object({
  /** The id of one of the user's lists, or `starred`, `skipped`, `elsewhere` or `not-upsolving`. */
  set: name,
  problemId: name,
  isIn: v.boolean(),
  /** For one that was solved elsewhere, the day of its first review. */
  due: v.optional(day),
  /** Marks that came in together share it, so that they can be taken back together. */
  importedAt: v.optional(moment),
  updatedAt: moment,
});

const digest = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

/** One version of a problem of the user's own. */
export const problemRecord = v.pipe(
  v.object({
    id: name,
    updatedAt: moment,
    isDeleted: v.optional(v.boolean()),
    problem: ownProblem,
    /** The fields that travel apart, by digest. */
    large: v.optional(v.record(v.picklist(LARGE_FIELDS), digest)),
  }),
  v.check(({ id, problem }) => id === problem.id, 'Expected the id of its problem'),
);

/** A record of a collection that a later version added. */
export const unknown = v.object({ digest, collection: name, record: v.unknown() });

const between = (min: number, max: number) => v.pipe(count, v.minValue(min), v.maxValue(max));

export const settings = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  language,
  fontSize: between(8, 40),
  tabSize: between(1, 8),
  completion: v.boolean(),
  vim: v.boolean(),
  hideDifficulty: v.optional(v.boolean()),
  /** The id of the plan or list that Today follows. It is empty if none was chosen. */
  goal: v.optional(v.string()),
  isWelcomed: v.optional(v.boolean()),
  /** When any of them was last changed, and when each was. */
  updatedAt: moment,
  changedAt: v.optional(v.record(name, moment)),
});

export type Text = v.InferOutput<typeof text>;
export type Version = v.InferOutput<typeof version>;
export type SetAside = v.InferOutput<typeof setAside>;
export type Submission = v.InferOutput<typeof summary>;
export type Growth = v.InferOutput<typeof growth>;
export type Effort = v.InferOutput<typeof effort>;
export type Study = v.InferOutput<typeof study>;
export type Review = v.InferOutput<typeof review>;
export type Evidence = Review['evidence'];
export type Grade = Review['grade'];
export type Session = v.InferOutput<typeof session>;
export type Contest = v.InferOutput<typeof contest>;
export type ContestSubmit = v.InferOutput<typeof contestSubmit>;
export type Mark = v.InferOutput<typeof mark>;
export type Unknown = v.InferOutput<typeof unknown>;
export type ProblemRecord = Omit<v.InferOutput<typeof problemRecord>, 'problem'> & {
  problem: Partial<OwnProblem>;
};
export type Settings = v.InferOutput<typeof settings>;

export interface SubmissionDetail {
  id: string;
  source: string;
  /**
   * It has its own copy of the failing case, so it outlives the suite. Of a large case it has only the
   * name, in `largeCase`, and its input and answers are stored blank. Its costs are folded, so `heaviest`
   * keeps the gas of the most expensive case.
   */
  report: Exclude<SubmitReport, { verdict: 'unjudged' }> & {
    largeCase?: string;
    heaviest?: number;
  };
  explanation?: Explanation;
  complexity?: Complexity;
}

export type WholeSubmission = Submission & SubmissionDetail;
