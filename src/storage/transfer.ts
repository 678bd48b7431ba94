import * as v from 'valibot';
import { Refusal } from '../../judge/base/fault.ts';
import { MB } from '../../judge/base/limits.ts';
import { clip, showBytes } from '../../judge/base/text.ts';
import { listingOf } from '../../judge/own/format.ts';
import { db } from './database.ts';
import { type ExportFile, exportFile, FORMAT, VERSION } from './export-format.ts';
import type { Sitting } from './records.ts';
import { saveReview } from './reviews.ts';
import { allSittings, mergeSitting } from './sittings.ts';
import { mergeStudies } from './studies.ts';
import { saveSubmissions } from './submissions.ts';
import { mergeText } from './texts.ts';
import { asVersion, keepVersion } from './versions.ts';

export const IMPORT_LIMIT = 256 * MB;

const userTables = () => db.tables.filter((table) => table.name !== 'suites');

export async function exportData(settings: ExportFile['settings']): Promise<ExportFile> {
  // Waiting for a blob would end a transaction.
  const problems = await Promise.all(
    (await db.problems.toArray()).map(async ({ updatedAt, isDeleted, file }) => ({
      updatedAt,
      isDeleted,
      problem: JSON.parse(await file.text()),
    })),
  );
  return db.transaction('r', userTables(), async () => {
    const details = new Map((await db.submissionDetails.toArray()).map((one) => [one.id, one]));
    return {
      format: FORMAT,
      version: VERSION,
      exportedAt: Date.now(),
      texts: await db.texts.toArray(),
      versions: await db.versions.toArray(),
      setAside: await db.setAside.toArray(),
      submissions: (await db.submissions.toArray()).map((one) => ({
        ...one,
        ...details.get(one.id)!,
      })),
      studies: await db.studies.toArray(),
      reviews: await db.reviews.toArray(),
      sittings: allSittings(),
      problems,
      settings,
    };
  });
}

/** Throws a {@link Refusal} that gives the cause, unless the whole file is sound. */
export async function readExport(file: Blob): Promise<ExportFile> {
  if (file.size > IMPORT_LIMIT) {
    throw new Refusal(`The file is larger than the limit of ${showBytes(IMPORT_LIMIT)}.`);
  }
  const text = await file.text();
  const foreign = new Refusal('The file is not a Frontier export.');
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    if (!text.slice(0, 200).includes(FORMAT)) throw foreign;
    throw new Refusal('The export is cut short or damaged: it is not complete JSON.');
  }
  if (data?.format !== FORMAT) throw foreign;
  if (data.version > VERSION) {
    throw new Refusal('The export comes from a newer version of Frontier. Update the app first.');
  }
  const parsed = v.safeParse(exportFile, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Refusal(
    `The export is damaged at ${v.getDotPath(issue)}. ${clip(issue.message, 120)}.`,
  );
}

/** What an import added or changed. */
export interface Imported {
  texts: number;
  /** Texts that are now in a problem's history. */
  versions: number;
  conflicts: number;
  submissions: number;
  /** Studies and reviews. */
  progress: number;
  problems: number;
  sittings: Sitting[];
}

async function importTexts(file: ExportFile) {
  const ourPast = await db.versions.toArray();
  const theirPast = [...file.versions, ...file.setAside];
  let [texts, conflicts] = [0, 0];
  for (const text of file.texts) {
    const { changed, conflict } = await mergeText(text, theirPast, ourPast);
    texts += Number(changed);
    conflicts += Number(conflict);
  }
  for (const text of file.setAside) await keepVersion(asVersion(text, 'conflict'), true);
  for (const version of file.versions) await keepVersion(version);
  return { texts, conflicts, versions: (await db.versions.count()) - ourPast.length };
}

async function importProgress({ studies, reviews }: ExportFile): Promise<number> {
  let changed = 0;
  for (const study of studies) {
    const stored = await db.studies.get(study.problemId);
    const merged = mergeStudies(study, stored);
    if (stored && JSON.stringify(merged) === JSON.stringify(mergeStudies(stored))) continue;
    await db.studies.put(merged);
    changed++;
  }
  for (const review of reviews) if (await saveReview(review)) changed++;
  return changed;
}

async function importProblems({ problems }: ExportFile): Promise<number> {
  const changed = new Set<string>();
  for (const { problem, ...when } of problems) {
    if (await db.problems.get([problem.id, when.updatedAt])) continue;
    await db.problems.put({
      id: problem.id,
      ...when,
      listing: listingOf(problem),
      file: new Blob([JSON.stringify(problem)]),
    });
    changed.add(problem.id);
  }
  return changed.size;
}

/** Merges in one transaction. */
export async function importData(file: ExportFile): Promise<Imported> {
  const merged = await db.transaction('rw', userTables(), async () => {
    const known = new Set(await db.submissions.toCollection().primaryKeys());
    const added = file.submissions.filter(({ id }) => !known.has(id));
    await saveSubmissions(added);
    const texts = await importTexts(file);
    return {
      ...texts,
      submissions: added.length,
      progress: await importProgress(file),
      problems: await importProblems(file),
    };
  });
  return { ...merged, sittings: file.sittings.filter(mergeSitting) };
}
