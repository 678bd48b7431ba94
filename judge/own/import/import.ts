/** Turns whatever files a user gives into problems. */
import { Refusal } from '../../base/fault.ts';
import { clip } from '../../base/text.ts';
import type { OnProgress } from '../../problem/oracle.ts';
import { FORMAT, LOOSE_GROUP, newProblem, type OwnProblem, readOwnProblem } from '../format.ts';
import { openArchive } from './archive.ts';
import { readCompanion } from './companion.ts';
import { counts, folderOf, type GivenFile, LIMITS, refusePastLimits, textOf } from './files.ts';
import { readPackage } from './package.ts';
import { readPairs } from './pairs.ts';

const ARCHIVE = /\.(zip|kpp)$/i;

/** A loose case this small is shown as an example, if none is named as a sample. */
const EXAMPLE_SIZE = 2000;

/** A saved problem, or one or a contest from Competitive Companion. */
export function readJson(text: string): OwnProblem[] {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Refusal('It is not complete JSON.');
  }
  if (data?.format === 'frontier-export')
    throw new Refusal('That is an export of all your work. Import it on the Progress page.');
  return [data]
    .flat()
    .map((item) => (item?.format === FORMAT ? readOwnProblem(item) : readCompanion(item)));
}

/** `name` is what to call a problem that names itself nowhere. */
export async function importFiles(
  given: GivenFile[],
  name: string,
  onProgress?: OnProgress,
): Promise<OwnProblem[]> {
  const files = given.filter(({ path }) => counts(path));
  refusePastLimits(files);
  const found = await readUnpacked(files, name, onProgress);
  // An archive within an archive is not opened.
  for (const file of found.length > 0 ? [] : files) {
    if (ARCHIVE.test(file.path)) {
      const inside = await openArchive(new Blob([(await file.read()) as BlobPart]));
      refusePastLimits(inside);
      found.push(
        ...(await readUnpacked(inside, file.path.replace(/.*\/|\.\w+$/g, ''), onProgress)),
      );
    } else if (/\.json$/i.test(file.path))
      found.push(...readJson(await textOf(file, LIMITS.unpacked)));
  }
  if (found.length > 0) return found;
  throw new Refusal(
    'No problem was found there. Give a package with a problem.yaml, pairs of .in and .ans or .out files, or a .json file.',
  );
}

async function readUnpacked(
  files: GivenFile[],
  name: string,
  onProgress?: OnProgress,
): Promise<OwnProblem[]> {
  const tops = new Set(
    files.flatMap(
      ({ path }) => /^(.*?\/|)(problem\.yaml$|data\/(sample|secret)\/)/.exec(path)?.[1] ?? [],
    ),
  );
  const problems = [];
  for (const top of tops) {
    const own = files
      .filter(({ path }) => path.startsWith(top))
      .map((file) => ({ ...file, path: file.path.slice(top.length) }));
    problems.push(await readPackage(own, top.split('/').at(-2) ?? name, onProgress));
  }
  return tops.size > 0 || !files.some(({ path }) => path.endsWith('.in'))
    ? problems
    : [await readLoose(files, name, onProgress)];
}

async function readLoose(
  files: GivenFile[],
  name: string,
  onProgress?: OnProgress,
): Promise<OwnProblem> {
  const padded = ({ path }: GivenFile) => path.replace(/\d+/g, (digits) => digits.padStart(9, '0'));
  const pairs = await readPairs(
    files.toSorted((a, b) => (padded(a) < padded(b) ? -1 : 1)),
    onProgress,
  );
  const named = pairs.filter(({ stem }) => /sample|example/i.test(stem)).slice(0, 100);
  const examples =
    named.length > 0
      ? named
      : pairs
          .filter(({ input, output }) => input.length + output.length < EXAMPLE_SIZE)
          .slice(0, 1);
  const title = clip(folderOf(pairs[0].stem).split('/')[0] || name, 190);
  // Folders of cases are often called the same, so the first case tells two problems apart.
  return newProblem(`pairs ${title} ${pairs[0].input}`, {
    title,
    examples,
    tests: pairs
      .filter((pair) => !examples.includes(pair))
      .map((pair) => ({ ...pair, group: LOOSE_GROUP })),
  });
}
