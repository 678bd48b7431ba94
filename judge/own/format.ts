/** A problem that a user brought, as it is stored, saved and shared. See docs/own-problems.md. */
import * as v from 'valibot';
import { Refusal } from '../base/fault.ts';
import { CASE_COUNT_LIMIT, MB, SOURCE_LIMIT } from '../base/limits.ts';
import { jsonText } from '../base/schemas.ts';
import { clip } from '../base/text.ts';
import { LANGUAGE_IDS } from '../languages/language.ts';
import { DIFFICULTIES, type Listing, OWN_ID, OWN_TRACK } from '../problem/listing.ts';
import { digestOf } from '../problem/suite.ts';
import { caseSetting } from '../problem/typed/case-setting.ts';

export const FORMAT = 'frontier-problem';
const VERSION = 1;

export const MOST_EXAMPLES = 100;

/** The group of cases that came as loose files. A package's groups are named for its folders. */
export const LOOSE_GROUP = 'tests';

const upTo = (length: number) => v.pipe(v.string(), v.maxLength(length));

export const program = v.object({ source: upTo(SOURCE_LIMIT), language: v.picklist(LANGUAGE_IDS) });

/** With no folder. */
export const FILE_NAME = /^\w[\w.+-]{0,99}$/;

const fileName = v.pipe(
  v.string(),
  v.trim(),
  v.regex(FILE_NAME, 'Give both files a name such as cow.in, with no folder'),
);

/** Texts by their paths. */
const files = v.record(upTo(500), v.string());

/** Both are texts, as a person would type them. */
const example = v.object({ input: v.string(), output: v.string() });

const test = v.object({
  ...example.entries,
  ...caseSetting.entries,
  group: upTo(200),
  /** The example that stands for it, if it is a sample. `isValid` promises that its output is a right one. */
  shown: v.optional(v.object({ ...example.entries, isValid: v.boolean() })),
});

export type Test = v.InferOutput<typeof test>;

export const ownProblem = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  id: v.pipe(v.string(), v.regex(OWN_ID)),
  title: v.pipe(upTo(200), v.trim(), v.nonEmpty('It needs a title')),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'medium'),
  tags: v.optional(v.pipe(v.array(upTo(40)), v.maxLength(20)), []),
  origin: v.optional(upTo(2000)),
  /** Markdown. */
  statement: v.optional(upTo(MB), ''),
  images: v.optional(
    v.record(upTo(200), v.pipe(v.string(), v.regex(/^data:image\/[\w+]+;base64,/))),
    {},
  ),
  /** Empty for a problem on standard input. */
  signature: v.optional(upTo(5000), ''),
  /** How a program's input lies in its text, such as `n / x[n]`. See docs/stress.md. */
  layout: v.optional(upTo(1000)),
  /** Of a function's parameters, or of the layout's names. */
  limits: v.optional(upTo(5000), ''),
  /** A program may open these in place of standard input and output. */
  namedFiles: v.optional(
    v.pipe(
      v.object({ input: fileName, output: fileName }),
      v.check(({ input, output }) => input !== output, 'The two files need different names'),
    ),
  ),
  /** JavaScript. With it, an example's input is a secret, and its output is not used. */
  interactor: v.optional(upTo(SOURCE_LIMIT)),
  seconds: v.optional(v.pipe(v.number(), v.gtValue(0, 'The time limit must be above 0')), 2),
  flags: v.optional(v.unwrap(caseSetting.entries.flags), []),
  /** Of the items of a function's answer, and of the items within those. */
  isAnyOrder: v.optional(v.boolean(), false),
  isAnyOrderWithin: v.optional(v.boolean()),
  /** For decimals in an answer, absolute or relative. Whole numbers stay exact. */
  tolerance: v.optional(v.pipe(v.number(), v.gtValue(0, 'The tolerance must be above 0'))),
  examples: v.optional(v.pipe(v.array(example), v.maxLength(MOST_EXAMPLES)), []),
  /** What the user has said is right too. Both are JSON. */
  otherAnswers: v.optional(v.array(v.object({ args: jsonText, answer: jsonText }))),
  tests: v.optional(v.pipe(v.array(test), v.maxLength(CASE_COUNT_LIMIT)), []),
  /** What lies beside every solution. */
  included: v.optional(files),
  reference: v.optional(program),
  generator: v.optional(program),
  /** For Stress. It plays no part in a submission. */
  brute: v.optional(program),
  /** One from a package is a whole program, and may have more `files`. Otherwise it defines `check`. */
  checker: v.optional(
    v.object({ ...program.entries, isProgram: v.optional(v.boolean()), files: v.optional(files) }),
  ),
  /** Why no output, or no output but the answer itself, can be judged here. */
  obstacle: v.optional(
    v.object({
      kind: v.picklist(['all', 'checker']),
      text: upTo(1000),
      /** False where a test's answer is meant for the checker, and may not be a right output. */
      isAnswerValid: v.optional(v.boolean()),
    }),
  ),
  notes: v.optional(v.pipe(v.array(upTo(1000)), v.maxLength(20)), []),
  /** A digest of each field as its last import had it. A later one tells the user's edits by them. */
  imported: v.optional(v.record(upTo(40), upTo(40))),
});

export type OwnProblem = v.InferOutput<typeof ownProblem>;

export const isPackage = ({ tests }: OwnProblem): boolean =>
  tests.some(({ group }) => group !== LOOSE_GROUP);

/** Empty unless the problem is on standard input, and has one. */
export const layoutTextOf = ({ signature, layout = '' }: OwnProblem): string =>
  signature.trim() ? '' : layout.trim();

export function readOwnProblem(data: unknown): OwnProblem {
  if (((data as { version?: number } | null)?.version ?? 0) > VERSION)
    throw new Refusal('The problem comes from a newer version of Frontier. Update the app first.');
  const parsed = v.safeParse(ownProblem, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Refusal(
    `The problem’s ${v.getDotPath(issue) ?? 'file'} cannot be used. ${clip(issue.message, 120)}.`,
  );
}

/** The same `identity`, such as an address, gives the same id, so that a second import is an update. */
export const newProblem = (
  identity: string,
  parts: Omit<v.InferInput<typeof ownProblem>, 'format' | 'version' | 'id'>,
): OwnProblem =>
  readOwnProblem({
    format: FORMAT,
    version: VERSION,
    id: `own-${digestOf([identity]).slice(0, 12)}`,
    ...parts,
  });

export function listingOf(problem: OwnProblem): Listing {
  const {
    id,
    title,
    difficulty,
    tags,
    origin,
    statement,
    images,
    notes,
    examples,
    tests,
    imported,
    brute,
    ...judging
  } = problem;
  const cases = [...examples, ...tests].flatMap(({ input, output }) => [input, output]);
  const settings = tests.flatMap(({ flags, argv, files }, at) =>
    flags || argv || files ? JSON.stringify([at, flags, argv, files]) : [],
  );
  const opening = statement
    .slice(0, 2000)
    .replace(/^#.*|^- |<\/?(b|em|br|su[bp])>|!\[.*?\)|[*`$\\]/gm, '')
    .trim()
    .slice(0, 200)
    .replace(/\s+/g, ' ');
  return {
    id,
    title,
    difficulty,
    tags: [...new Set(tags)],
    track: OWN_TRACK,
    order: 0,
    sampleCount: examples.length,
    summary: clip(opening || (origin ?? ''), 110),
    suiteHash: digestOf([JSON.stringify(judging), ...cases, ...settings]),
  };
}
