/** Reads an export of this version or any before it. */
import { parseChunked } from '@discoveryjs/json-ext';
import { Refusal } from '../../judge/base/fault.ts';
import { KB, MB } from '../../judge/base/limits.ts';
import { checkRecord } from './arriving.ts';
import { isName, noWork, type Work } from './collections.ts';
import { FORMAT, VERSION } from './export.ts';
import { type Changes, mergeWork } from './merge.ts';
import { digestsIn } from './problem-records.ts';
import { isListText, marksIn } from './upgrades.ts';
import { asVersion } from './versions.ts';
import type { Values } from './work.ts';

export interface Export {
  work: Work;
  values: Values;
}

type Fields = Record<string, unknown>;

/** Every version has had these. */
const REQUIRED = ['texts', 'setAside', 'submissions', 'studies', 'reviews', 'settings'];

const foreign = () => new Refusal('The file is not a Frontier export.');

const damaged = (path: string, why: string) =>
  new Refusal(`The export is damaged at ${path}. ${why}.`);

/** A larger file is read only if it begins as an export does. */
const READ_ON_TRUST = 32 * MB;

async function* textsIn(file: Blob): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
}

async function parse(file: Blob): Promise<Fields> {
  const beginsRight = (await file.slice(0, KB).text()).includes(FORMAT);
  if (!beginsRight && file.size > READ_ON_TRUST) throw foreign();
  const fields = await parseChunked(textsIn(file)).catch((error) => {
    if (!(error instanceof SyntaxError)) throw error;
    throw beginsRight
      ? new Refusal('The export is cut short or damaged: it is not complete JSON.')
      : foreign();
  });
  if (fields?.format !== FORMAT) throw foreign();
  if (fields.version > VERSION)
    throw new Refusal('The export comes from a newer version of Frontier. Update the app first.');
  return fields;
}

function upgrade(work: Work): Work {
  const isKept = (text: Work['texts'][number]) => !isListText(text);
  return {
    ...work,
    marks: marksIn([...work.texts, ...work.setAside]),
    texts: work.texts.filter(isKept),
    setAside: work.setAside.filter(isKept),
    versions: [
      ...work.versions,
      // Version 1 had no versions but these.
      ...work.setAside.filter(isKept).map((text) => asVersion(text, 'conflict')),
    ],
  };
}

/** Throws a {@link Refusal} that gives the cause, unless the whole file is sound. */
export async function readExport(file: Blob): Promise<Export> {
  const { format, version, exportedAt, values: large, ...collections } = await parse(file);
  const values: Values = new Map(
    Object.entries(large ?? {}).map(([digest, value]) => [
      digest,
      new Blob([JSON.stringify(value)]),
    ]),
  );
  if (!Number.isInteger(version) || Number(version) < 1)
    throw damaged('version', 'It is not a version');
  const missing = REQUIRED.find((name) => !(name in collections));
  if (missing) throw damaged(missing, 'It is missing');

  const work = noWork();
  for (const [name, given] of Object.entries(collections)) {
    const isList = Array.isArray(given);
    if (isName(name) && isList === (name === 'settings'))
      throw damaged(name, 'It is of the wrong type');
    for (const [at, item] of (isList ? given : [given]).entries()) {
      // Version 3 had a problem's id only in the problem.
      const arriving = checkRecord(
        name,
        name === 'problems' ? { id: item?.problem?.id, ...item } : item,
      );
      if (arriving.kind === 'unsound')
        throw damaged([name, isList ? at : [], arriving.path ?? []].flat().join('.'), arriving.why);
      (work[arriving.name] as unknown[]).push(arriving.record);
    }
  }
  // Settings that were never changed are no news.
  work.settings = work.settings.filter(({ updatedAt }) => updatedAt > 0);
  const lacking = work.problems.findIndex(
    (record) => !digestsIn(record).every((digest) => values.has(digest)),
  );
  if (lacking >= 0)
    throw damaged(`problems.${lacking}.large`, 'The value that it names is missing');
  return { work: Number(version) < 4 ? upgrade(work) : work, values };
}

export const importWork = ({ work, values }: Export): Promise<Changes> =>
  mergeWork(work, { valueOf: async (digest) => values.get(digest)!, keepsEveryText: true });
