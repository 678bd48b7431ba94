/** Importing a problem again: each field goes to whichever side changed it since the last import. */
import { digestOf } from '../../problem/suite.ts';
import { MOST_EXAMPLES, newProblem, type OwnProblem } from '../format.ts';

type Field = Exclude<keyof OwnProblem, 'format' | 'version' | 'id' | 'imported'>;

const NAMES: Record<Field, string> = {
  title: 'title',
  difficulty: 'difficulty',
  tags: 'tags',
  origin: 'source',
  statement: 'statement',
  images: 'pictures',
  signature: 'signature',
  layout: 'layout',
  limits: 'limits',
  namedFiles: 'file names',
  interactor: 'interactor',
  seconds: 'time limit',
  flags: 'flags',
  isAnyOrder: 'order setting',
  isAnyOrderWithin: 'order setting',
  tolerance: 'tolerance',
  examples: 'examples',
  otherAnswers: 'other right answers',
  tests: 'hidden cases',
  included: 'included files',
  reference: 'reference',
  generator: 'generator',
  brute: 'brute force',
  checker: 'checker',
  obstacle: 'setting for other answers',
  notes: 'notes',
};

const FIELDS = Object.keys(NAMES) as Field[];

const digest = (value: unknown): string => digestOf([JSON.stringify(value ?? null)]).slice(0, 10);

/** What a problem has where its source says nothing. */
const BLANK = newProblem('', { title: 'Untitled' });

type Example = OwnProblem['examples'][number];

const keyOf = ({ input }: Example): string => digest(input.trim());

/** Examples are merged one by one, so each has a digest, under that of its input. */
function digestsOf(problem: OwnProblem): Record<string, string> {
  const fields = FIELDS.filter((field) => field !== 'examples')
    .map((field) => [field, digest(problem[field])])
    .filter(([field, own]) => own !== digest(BLANK[field as Field]));
  const examples = problem.examples.map((example) => [keyOf(example), digest(example)]);
  return Object.fromEntries([...fields, ...examples]);
}

/** Marks all that a problem holds as having come from outside. */
export const asImported = (problem: OwnProblem): OwnProblem => ({
  ...problem,
  imported: digestsOf(problem),
});

export interface Merged {
  problem: OwnProblem;
  /** The names of the fields that the import changed. */
  changed: string[];
  /** Those in which the user's own differs from the import's, and stays. */
  kept: string[];
  /** Those that both had changed. The import's is taken. */
  replaced: string[];
}

export function mergeImport(earlier: OwnProblem, given: OwnProblem): Merged {
  const [base, ours, theirs] = [earlier.imported ?? {}, digestsOf(earlier), digestsOf(given)];
  const [changed, kept, replaced] = [new Set<string>(), new Set<string>(), new Set<string>()];
  function takesTheirs(key: string, name: string): boolean {
    if (ours[key] === theirs[key]) return false;
    const isTaken = theirs[key] !== base[key];
    (isTaken ? changed : kept).add(name);
    // With no earlier import on record, nothing tells an edit from what was imported.
    if (isTaken && earlier.imported && ours[key] !== base[key]) replaced.add(name);
    return isTaken;
  }

  const taken = FIELDS.filter((field) => field !== 'examples' && takesTheirs(field, NAMES[field]));
  const keys = new Set([...earlier.examples, ...given.examples].map(keyOf));
  const examples = [...keys].flatMap((key) =>
    (takesTheirs(key, NAMES.examples) ? given : earlier).examples.filter(
      (one) => keyOf(one) === key,
    ),
  );
  const problem = {
    ...earlier,
    ...Object.fromEntries(taken.map((field) => [field, given[field]])),
    examples: examples.slice(0, MOST_EXAMPLES),
    imported: theirs,
  };
  return { problem, changed: [...changed], kept: [...kept], replaced: [...replaced] };
}

/** An edit of `base`, where another tab or device has saved `latest` meanwhile. */
export const mergeEdit = (
  base: OwnProblem,
  latest: OwnProblem,
  edited: OwnProblem,
): OwnProblem => ({
  ...mergeImport({ ...latest, imported: digestsOf(base) }, edited).problem,
  imported: latest.imported,
});
