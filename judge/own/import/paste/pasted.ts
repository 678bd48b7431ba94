/** Recognises the parts of a statement that was copied from a judge's page. All of it is shown for correction. */
import { messageOf, Refusal } from '../../../base/fault.ts';
import { clip, listed } from '../../../base/text.ts';
import type { Language } from '../../../languages/language.ts';
import { readStarter, type Starter } from '../../../languages/starter-signature.ts';
import { examplesOf } from '../../examples.ts';
import { newProblem, type OwnProblem } from '../../format.ts';
import { guessLayout } from '../../layout/guess/guess.ts';
import { readSignature } from '../../signature.ts';
import { namedFilesIn } from '../named-files.ts';
import { GUESSED_LAYOUT, INTERACTIVE } from '../notes.ts';
import { callingOf } from './calling.ts';
import { comparingOf } from './comparing.ts';
import { rejoined, sentencesOf, withPowers } from './flattened.ts';
import { unframe } from './frame.ts';
import { headingLine, type Line, markdownOf } from './lines.ts';
import { type Parts, partsOf } from './parts.ts';
import { limitsOf } from './promises.ts';
import { linesOf, type Source } from './source.ts';

/** What was guessed, by the field that holds it. */
export type Doubts = Partial<
  Record<'title' | 'statement' | 'signature' | 'limits' | 'comparison' | 'examples', string>
>;

export interface Pasted {
  problem: OwnProblem;
  doubts: Doubts;
  /** The starter's. */
  language?: Language;
}

const MOST_EXAMPLES = 100;

const numbers = (list: number[]): string =>
  `example${list.length > 1 ? 's' : ''} ${listed(list.map(String))}`;

function doubtAboutExamples({ examples, guessed }: Parts): string | undefined {
  if (examples.length === 0) return 'No examples were found. Add at least one.';
  if (examples.length > MOST_EXAMPLES) return `Only the first ${MOST_EXAMPLES} examples were kept.`;
  if (guessed.start.length > 0)
    return `As plain text, the input runs into the output in ${numbers(guessed.start)}. Check where they were split.`;
  if (guessed.end.length > 0)
    return `Words after the output of ${numbers(guessed.end)} were taken for an explanation. Check where the output ends.`;
}

/** Why the examples cannot be passed to the signature, if they cannot. */
function misfitOf(problem: OwnProblem): string | undefined {
  try {
    examplesOf(problem, readSignature(problem.signature, ''));
  } catch (error) {
    if (error instanceof Refusal)
      return `Its examples cannot be turned into calls. ${messageOf(error)}`;
    throw error;
  }
}

/** Examples that cannot be run are still there to be read. */
const asStory = (examples: Parts['examples']): Line[] =>
  examples.flatMap(({ input, output }, at) => [
    headingLine(`Example ${at + 1}`),
    { kind: 'code', text: `Input: ${input}\nOutput: ${output}`, markdown: '', block: {} },
  ]);

/** The fields that a function has and a program has not. */
function asFunction(base: OwnProblem, parts: Parts, starter: Starter | undefined) {
  const story = sentencesOf(parts.story);
  const given = parts.limits.map(({ text }) => text.replace(/\s+/g, ' ').trim());
  const { answers, doubt, obstacle, ...called } = callingOf(
    base.examples,
    starter,
    [...story, ...given].join(' '),
  );
  const problem = { ...base, ...called };
  const why = obstacle ?? misfitOf(problem);
  if (why) {
    const text = clip(`${why} So no solution gets a verdict.`, 900);
    const statement = `${base.statement}\n\n${markdownOf(asStory(base.examples))}`;
    const signature = misfitOf({ ...problem, examples: [] }) ? '' : problem.signature;
    const unjudged: OwnProblem = {
      ...base,
      statement,
      signature,
      examples: [],
      obstacle: { kind: 'all', text },
    };
    return { problem: unjudged, answers, doubts: {} };
  }
  const isFlattened = parts.limits.every(
    ({ kind, text }) => kind === 'plain' && !/[\^⁰¹²³⁴-⁹]/.test(text),
  );
  const constraints = isFlattened ? given.map(withPowers) : given;
  const doubts: Doubts = { signature: doubt };
  if (constraints.some((line, at) => line !== given[at]))
    doubts.limits =
      'Plain text loses its powers, so numbers such as 104 were read as 10^4. Check them.';
  return {
    problem: { ...problem, limits: limitsOf(problem.signature, constraints, story) },
    answers,
    doubts,
  };
}

const IS_INTERACTIVE =
  /\b(?:this is an interactive (?:problem|task)|this (?:problem|task) is interactive|sample interaction)\b/i;

function obstacleOfProgram(body: Line[], { guessed }: Parts): OwnProblem['obstacle'] {
  if (body.some(({ text }) => IS_INTERACTIVE.test(text))) return { kind: 'all', text: INTERACTIVE };
  if (guessed.start.length === 0) return undefined;
  const text = `In ${numbers(guessed.start)}, where the input ends is a guess. An output that differs gets no verdict until you edit the problem to confirm it.`;
  return { kind: 'checker', text };
}

/** The fields that a program has and a function has not. `page` is all that was pasted. */
function asProgram(base: OwnProblem, parts: Parts, page: Line[], body: Line[]) {
  const obstacle = obstacleOfProgram(body, parts);
  const namedFiles = namedFilesIn(page.map(({ text }) => text).join('\n'));
  const guess = obstacle?.kind === 'all' ? undefined : guessLayout(base);
  const doubts: Doubts = guess ? { limits: GUESSED_LAYOUT } : {};
  return {
    problem: { ...base, obstacle, ...(namedFiles && { namedFiles }), ...guess },
    answers: [],
    doubts,
  };
}

/** `sources` are the pieces of one statement, in order. */
export function readPasted(sources: Source[], starterSource: string): Pasted {
  const page = linesOf(sources);
  const { title, body, ...facts } = unframe(page);
  if (!title && body.every(({ text }) => !text.trim())) throw new Refusal('It holds no text.');
  const starter = readStarter(starterSource);
  // A contest's template has functions too, but its problem has a time limit.
  const parts = partsOf(body, !!starter && !facts.seconds, !!facts.seconds);
  const examples = parts.examples.slice(0, MOST_EXAMPLES);
  const base = newProblem(`pasted ${title ?? 'Untitled'} ${examples[0]?.input}`.normalize(), {
    ...facts,
    title: clip(title || 'Untitled', 190),
    statement: markdownOf(rejoined(parts.shown)).slice(0, 500_000),
    examples,
  });
  const { problem, answers, doubts } = parts.isFunction
    ? asFunction(base, parts, starter)
    : asProgram(base, parts, page, body);
  const { doubt, obstacle, ...comparison } = comparingOf({
    title: problem.title,
    story: sentencesOf(rejoined([...parts.story, ...parts.limits])),
    remarks: sentencesOf(rejoined(parts.remarks)),
    outputs: examples.map(({ output }) => output),
    answers,
    isClass: problem.signature.startsWith('class '),
  });
  const hasPictures = parts.shown.some(({ markdown }) => /(?<!\\)!\[/.test(markdown));
  return {
    problem: { ...problem, ...comparison, obstacle: problem.obstacle ?? obstacle },
    language: starter?.language,
    doubts: {
      ...doubts,
      title: title ? undefined : 'No title was found.',
      statement: hasPictures ? 'Its pictures were not copied.' : undefined,
      comparison: doubt,
      examples: doubtAboutExamples(parts),
    },
  };
}
