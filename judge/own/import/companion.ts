/** Reads what the Competitive Companion extension sends. */
import * as v from 'valibot';
import { Refusal } from '../../base/fault.ts';
import { cleanText, clip } from '../../base/text.ts';
import { newProblem, type OwnProblem } from '../format.ts';
import { namedFilesOf } from './named-files.ts';
import { INTERACTIVE, memoryNotes } from './notes.ts';

const channel = v.nullish(v.object({ type: v.string(), fileName: v.nullish(v.string()) }));

const payload = v.object({
  name: v.string(),
  group: v.nullish(v.string(), ''),
  url: v.nullish(v.string(), ''),
  interactive: v.nullish(v.boolean()),
  timeLimit: v.nullish(v.number(), 0),
  memoryLimit: v.nullish(v.number(), 0),
  tests: v.array(v.object({ input: v.string(), output: v.string() })),
  input: channel,
  output: channel,
});

export function readCompanion(data: unknown): OwnProblem {
  const parsed = v.safeParse(payload, data, { abortEarly: true });
  if (!parsed.success) {
    const place = v.getDotPath(parsed.issues[0]);
    throw new Refusal(
      `It is neither a saved problem nor one from Competitive Companion${place ? `, which would have "${clip(place, 40)}"` : ''}.`,
    );
  }
  const { name, group, url, interactive, timeLimit, memoryLimit, tests, input, output } =
    parsed.output;
  const namedFiles = namedFilesOf(
    ...[input, output].map((one) => (one?.type === 'file' && one.fileName) || undefined),
  );
  const usesOtherFiles = [input, output].some(
    (one) =>
      one &&
      !one.type.startsWith('std') &&
      !Object.values(namedFiles ?? {}).includes(one.fileName!),
  );
  // The problems of a contest whose statements are one PDF all have its address.
  return newProblem(`companion ${url} ${name}`, {
    title: clip(name, 190) || 'Untitled',
    origin: url.slice(0, 2000) || undefined,
    tags: group
      .split(' - ')
      .filter(Boolean)
      .slice(0, 3)
      .map((tag) => clip(tag, 39)),
    seconds: timeLimit > 0 ? timeLimit / 1000 : undefined,
    examples: tests
      .slice(0, 100)
      .map((test) => ({ input: cleanText(test.input), output: cleanText(test.output) })),
    namedFiles,
    obstacle: interactive ? { kind: 'all', text: INTERACTIVE } : undefined,
    notes: [
      ...(usesOtherFiles
        ? ['The original judge uses files. Here, read standard input and print to standard output.']
        : []),
      ...(tests.length === 0 && !interactive
        ? ['It came with no samples. Edit it to add some.']
        : []),
      ...memoryNotes(memoryLimit),
    ],
  });
}
