/** Guesses a layout and its limits from a statement. It says nothing unless every example fits them. */
import { Refusal } from '../../../base/fault.ts';
import { clip } from '../../../base/text.ts';
import type { OwnProblem } from '../../format.ts';
import { namesOf, readConditions } from '../conditions.ts';
import { laidOutInputs } from '../inputs.ts';
import { type Slots, slotsOf } from '../slots.ts';
import { clausesOf } from '../spelling.ts';
import { blockDrafts } from './block.ts';
import { promisesIn } from './promises.ts';
import { proseDrafts } from './prose.ts';
import { comparisonsIn, type Sections, sectionsOf, sentencesOf } from './text.ts';

/** A reading of the input's format. */
export interface Draft {
  layout: string;
  /** Those that came with it, such as a word's length. */
  limits: string[];
  /** Sentences that those limits were made from. */
  explained: string[];
  /** Names that are not in the input, such as `n` for the length of `s`. */
  aliases?: Record<string, string>;
}

export interface Guess {
  layout: string;
  limits: string;
}

/** What the saved problem can hold. */
const LONGEST = { layout: 1000, limits: 5000, line: 300 };

/** Of one section. No format takes so many to describe. */
const MOST_CHARACTERS = 12_000;

function limitsOf(
  { limits, explained, aliases = {} }: Draft,
  sections: Sections,
  slots: Slots,
): string[] {
  const tidied = (line: string) =>
    line
      .replace(/(?<![\w'|])[A-Za-z]\w*/g, (name) =>
        Object.hasOwn(aliases, name) ? aliases[name] : name,
      )
      .replace(/ ?\.$/, '');
  const given = [
    ...limits,
    ...sentencesOf(sections.input).flatMap((one) => comparisonsIn(one).found),
  ];
  const lettered = [...given, ...sections.constraints].filter((line) => /consist|'/.test(line));
  const read = (line: string) =>
    readConditions([...lettered, tidied(line)].join('\n'), slots).at(-1)!.conditions;
  const isRead = (line: string) => !!read(line);
  const namesIn = (line: string) => read(line)?.flatMap(namesOf) ?? [];

  // USACO gives most limits in the story, where other judges' comparisons are about something else.
  const limited = new Set(
    [...given, ...sections.constraints.map((line) => line.replace(/^- /, ''))].flatMap((line) =>
      namesIn(line).slice(0, 1),
    ),
  );
  const told =
    limited.size === slots.size
      ? []
      : sentencesOf(sections.story).flatMap((one) => comparisonsIn(one).bracketed);
  const found = [
    ...given,
    ...told.filter(
      (line) => namesIn(line).some((name) => !limited.has(name)) && /\d{2}|\^/.test(line),
    ),
  ];
  const promised = promisesIn(sections, slots, found, isRead).filter(
    (line) => !explained.includes(line),
  );
  const lines = [...found, ...promised].filter((line) => read(line)?.length !== 0);
  const briefly = (line: string) =>
    read(line)?.some(({ kind }) => kind === 'total')
      ? clausesOf(line, (name) => slots.has(name)).join('; ')
      : line;
  return [...new Set(lines.map((line) => clip(tidied(briefly(line)), LONGEST.line)))];
}

function guessFrom(
  draft: Draft,
  sections: Sections,
  examples: OwnProblem['examples'],
): Guess | undefined {
  const { layout } = draft;
  try {
    const limits = limitsOf(draft, sections, slotsOf(layout)).join('\n');
    const isSound =
      layout.length <= LONGEST.layout &&
      limits.length <= LONGEST.limits &&
      !laidOutInputs({ layout, limits, examples }).flaw;
    return isSound ? { layout, limits } : undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

export function guessLayout({
  statement,
  examples: all,
}: Pick<OwnProblem, 'statement' | 'examples'>): Guess | undefined {
  const examples = all.filter(({ input }) => input.trim());
  // A program may read the blank lines of such an input, and a layout has none.
  if (examples.length === 0 || examples.some(({ input }) => /\n\s*\n/.test(input.trim())))
    return undefined;
  const sections = sectionsOf(statement);
  if (Object.values(sections).some((lines) => lines.join('').length > MOST_CHARACTERS))
    return undefined;
  for (const draft of [...blockDrafts(sections), ...proseDrafts(sections)]) {
    const guess = guessFrom(draft, sections, examples);
    if (guess) return guess;
  }
}
