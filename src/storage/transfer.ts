import * as v from 'valibot';
import { Refusal } from '../../judge/fault.ts';
import { MB } from '../../judge/limits.ts';
import { clip, showBytes } from '../../judge/text.ts';
import { db, type Text } from './database.ts';
import { type ExportFile, exportFile, FORMAT, VERSION } from './export-format.ts';
import { saveReview } from './reviews.ts';
import { mergeStudies } from './studies.ts';
import { saveSubmissions } from './submissions.ts';
import { saveText } from './texts.ts';

export const IMPORT_LIMIT = 256 * MB;

const userTables = () => db.tables.filter((table) => table.name !== 'suites');

export function exportData(settings: ExportFile['settings']): Promise<ExportFile> {
  return db.transaction('r', userTables(), async () => {
    const details = new Map((await db.submissionDetails.toArray()).map((one) => [one.id, one]));
    return {
      format: FORMAT,
      version: VERSION,
      exportedAt: Date.now(),
      texts: await db.texts.toArray(),
      setAside: await db.setAside.toArray(),
      submissions: (await db.submissions.toArray()).map((one) => ({
        ...one,
        ...details.get(one.id)!,
      })),
      studies: await db.studies.toArray(),
      reviews: await db.reviews.toArray(),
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

/** Merges in one transaction, and gives the number of records that it added or changed. */
export function importData(file: ExportFile): Promise<number> {
  return db.transaction('rw', userTables(), async () => {
    const setAsideBefore = await db.setAside.count();
    let changed = 0;

    const known = new Set(await db.submissions.toCollection().primaryKeys());
    const added = file.submissions.filter(({ id }) => !known.has(id));
    const stored = await db.texts.bulkGet(
      file.texts.map(({ problemId, name }) => [problemId, name]),
    );
    const isNewer = (text: Text, index: number) =>
      text.updatedAt > (stored[index]?.updatedAt ?? -1);

    // A file with nothing new is this database's own past, and its older texts are no rivals.
    if (added.length > 0 || file.texts.some(isNewer)) {
      await db.setAside.bulkPut(file.setAside);
      for (const [index, text] of file.texts.entries()) {
        // It builds on nothing that this database is known to hold.
        if (text.updatedAt !== stored[index]?.updatedAt) await saveText({ ...text, base: -1 });
      }
      changed += file.texts.filter(isNewer).length;
    }
    await saveSubmissions(added);

    for (const study of file.studies) {
      const stored = await db.studies.get(study.problemId);
      const merged = mergeStudies(study, stored);
      if (stored && JSON.stringify(merged) === JSON.stringify(mergeStudies(stored))) continue;
      await db.studies.put(merged);
      changed++;
    }
    for (const review of file.reviews) if (await saveReview(review)) changed++;

    return changed + added.length + (await db.setAside.count()) - setAsideBefore;
  });
}
