/** Version 1 of the export file. See docs/storage.md. Later versions must keep reading it. */
import { isValid, parseISO } from 'date-fns';
import * as v from 'valibot';
import { type Verdict, VERDICTS } from '../../judge/verdict.ts';

export const FORMAT = 'frontier-export';
export const VERSION = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const moment = v.pipe(count, v.maxValue(Date.UTC(9999, 0)));
const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
const jsonText = v.pipe(
  v.string(),
  v.check((text) => v.is(v.pipe(v.string(), v.parseJson()), text), 'Expected JSON text'),
);
const language = v.picklist(['js', 'ts']);
const message = v.string();
const line = v.optional(count);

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
  }),
  v.object({ verdict: v.picklist(['time-limit', 'memory-limit']), ...measured, message }),
  v.object({ verdict: v.literal('runtime-error'), ...measured, message, line }),
]);

const tally = {
  passed: count,
  total: count,
  gas: count,
  costs: v.object({ loadGas: count, gas: v.array(count), memory: v.array(count) }),
};

const report = v.variant('verdict', [
  v.object({ verdict: v.literal('accepted'), ...tally }),
  v.object({
    verdict: v.literal('compile-error'),
    ...tally,
    failure: v.object({ verdict: v.literal('compile-error'), message, line }),
  }),
  v.object({
    verdict: v.picklist(['wrong-answer', 'time-limit', 'memory-limit', 'runtime-error']),
    ...tally,
    failure: failedCase,
    group: name,
  }),
]);

const proof = v.optional(
  v.object({
    text: v.string(),
    path: v.optional(v.array(v.any())),
    reached: count,
    scene: v.optional(v.any()),
  }),
);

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
      points: v.array(v.object({ work: count, gas: count, finished: v.boolean() })),
    }),
  ),
});

const text = v.object({ problemId: name, name, text: v.string(), updatedAt: moment, writer: name });

const submission = v.object({
  id: name,
  problemId: name,
  at: moment,
  language,
  verdict: v.picklist(Object.keys(VERDICTS) as Verdict[]),
  passed: count,
  total: count,
  gas: count,
  memory: count,
  suiteHash: name,
  mistake: v.optional(name),
  source: v.string(),
  report,
  explanation: v.optional(explanation),
});

const help = { hintsSeen: count, editorialSeen: v.boolean(), activeMs: count };

const review = v.object({
  problemId: name,
  day: v.pipe(
    v.string(),
    v.isoDate(),
    v.check((day) => isValid(parseISO(day)), 'Expected a real date'),
  ),
  grade: v.picklist(['again', 'hard', 'good', 'easy']),
  evidence: v.object({ ...help, failures: count, solved: v.boolean() }),
  updatedAt: moment,
});

const between = (min: number, max: number) => v.pipe(count, v.minValue(min), v.maxValue(max));

const settings = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  language,
  fontSize: between(8, 40),
  tabSize: between(1, 8),
  completion: v.boolean(),
  vim: v.boolean(),
  updatedAt: moment,
});

export const exportFile = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  exportedAt: moment,
  texts: v.array(text),
  setAside: v.array(text),
  submissions: v.array(submission),
  studies: v.array(v.object({ problemId: name, ...help })),
  reviews: v.array(review),
  settings,
});

export type ExportFile = v.InferOutput<typeof exportFile>;
