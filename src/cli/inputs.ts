import { createReadStream, existsSync } from 'node:fs';
import { messageOf, Refusal } from '../../judge/base/fault.ts';
import { INPUT_LIMIT, SOURCE_LIMIT } from '../../judge/base/limits.ts';
import { showBytes } from '../../judge/base/text.ts';
import { type Language, languageOfFile, type Solution } from '../../judge/languages/language.ts';
import { adviceOnFile } from '../../judge/languages/other-language.ts';
import { fieldsOf } from '../../judge/problem/calling.ts';
import { OWN_ID } from '../../judge/problem/listing.ts';
import type { Library, Problem } from '../../judge/problem/problem.ts';
import { answerCases, type Answered } from '../../judge/problem/typed/answer-cases.ts';
import { readAnyInput, type Unanswered } from '../../judge/problem/typed/any-input.ts';
import type { RefusedCase } from '../../judge/problem/typed/read-cases.ts';
import { catalogue } from '../../problems/catalogue.ts';
import { findListing, suggest } from '../../problems/find.ts';

const SUGGESTIONS = 3;

const STATEMENT = /\.(txt|md|markdown|html?)$/i;

/** The options that every command with an id has. */
export interface Opening {
  starterFile?: string;
  data?: string;
}

/** The catalogue, and the user's own problems where `--data` is given. */
export async function libraryOf({ data }: Opening): Promise<Library> {
  if (data === undefined) return catalogue;
  const own = await (await import('./own-problems.ts')).ownLibrary(data);
  return {
    list: () => [...catalogue.list(), ...own.list()],
    open: (id) => (OWN_ID.test(id) ? own : catalogue).open(id),
  };
}

async function openStatement(path: string, { starterFile }: Opening): Promise<Problem> {
  const { LONGEST_STATEMENT, problemOfStatement } = await import('./statement-file.ts');
  const text = await readText(path, LONGEST_STATEMENT);
  return problemOfStatement(path, text, starterFile && (await readSolution(starterFile)).source);
}

export async function openProblem(id: string, options: Opening): Promise<Problem> {
  if (STATEMENT.test(id)) return openStatement(id, options);
  if (options.starterFile)
    throw new Refusal('--starter-file goes with a statement in a .txt, .md or .html file.');
  const library = await libraryOf(options);
  const listing = findListing(library.list(), id);
  if (listing) return library.open(listing.id);
  const [, path = id, place] = (!existsSync(id) && /^(.*)#(\d+)$/.exec(id)) || [];
  if (existsSync(path))
    return (await import('./problem-files.ts')).openProblemAt(path, Number(place));
  if (/[/\\]|\.(zip|kpp|json)$/.test(id))
    throw new Refusal(`Cannot open ${id}: there is no such file or folder.`);
  const likely = suggest(library.list(), id).slice(0, SUGGESTIONS);
  const ids = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    likely.map((one) => one.id),
  );
  throw new Refusal(
    `There is no problem "${id}". ${ids && `Did you mean ${ids}? `}See frontier list.`,
  );
}

/** No ids means every problem. */
export const openProblems = (ids: string[], options: Opening): Promise<Problem[]> =>
  Promise.all(
    (ids.length > 0 ? ids : catalogue.list().map(({ id }) => id)).map((id) =>
      openProblem(id, options),
    ),
  );

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8',
};

/** `-` is standard input. Reading stops at the limit, so an endless stream is refused too. */
async function readText(path: string, limit: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > limit) throw new Error(`it is larger than the limit of ${showBytes(limit)}`);
      chunks.push(chunk);
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch (error) {
    const reason = FILE_ERRORS[(error as { code: string }).code] ?? messageOf(error);
    throw new Refusal(`Cannot read ${path === '-' ? 'the input' : path}: ${reason}.`);
  }
}

/** Without `language`, the file's name tells it. */
export async function readSolution(path: string, language?: Language): Promise<Solution> {
  const advice = !language && adviceOnFile(path);
  if (advice) throw new Refusal(advice);
  return { source: await readText(path, SOURCE_LIMIT), language: language ?? languageOfFile(path) };
}

function atLeastOne<T>(problem: Problem, cases: T[]): T[] {
  if (cases.length > 0) return cases;
  const names = Object.keys(fieldsOf(problem.spec.calling)).join(', ');
  throw new Refusal(`The input holds no case. Give one value a line for: ${names}.`);
}

function noneRefused<T extends Answered | Unanswered>(cases: (T | RefusedCase)[]): T[] {
  const errors = cases.flatMap((item, i) =>
    item.kind === 'refused' ? `Case ${i + 1}. ${item.error}` : [],
  );
  if (errors.length > 0) throw new Refusal(errors.slice(0, 10).join('\n'));
  return cases as T[];
}

export const readOwnCases = async (problem: Problem, path: string) =>
  atLeastOne(problem, await answerCases(problem, await readText(path, INPUT_LIMIT)));

/** For commands that need every case to be valid. */
export const readValidCases = async (problem: Problem, path: string): Promise<Answered[]> =>
  noneRefused(await readOwnCases(problem, path));

/**
 * For `run`, whose cases need no answer. One that breaks a limit is refused, as a script must hear of
 * it, unless the limit is only a layout's, on a problem that has no reference.
 */
export async function readInputs(problem: Problem, path: string) {
  if (problem.oracle.solve) return readValidCases(problem, path);
  const inputs = atLeastOne(
    problem,
    await readAnyInput(problem, await readText(path, INPUT_LIMIT)),
  );
  return noneRefused<Answered | Unanswered>(
    inputs.map((item) =>
      item.kind === 'unanswered' && item.objection && problem.spec.calling.kind !== 'stdio'
        ? { kind: 'refused', error: item.objection }
        : item,
    ),
  );
}
