import { INPUT_LIMIT } from '../../../judge/base/limits.ts';
import { cleanText, showBytes } from '../../../judge/base/text.ts';
import { toast } from '../state/toasts.svelte.ts';
import { BLANK, type OwnCases } from './own-cases.ts';

/** Each is run at every Run. */
const MOST_FILES = 20;

/** Why it cannot be read, or else nothing. */
async function take(ownCases: OwnCases, file: File): Promise<string | undefined> {
  if (file.size > INPUT_LIMIT) return `it is larger than the limit of ${showBytes(INPUT_LIMIT)}`;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return 'it is a folder, or cannot be opened';
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return 'it is not UTF-8 text. Save it as UTF-8';
  }
  ownCases.bring(file.name, cleanText(text) || BLANK);
}

/** Makes a case of each file. */
export async function takeInputFiles(ownCases: OwnCases, files: File[]): Promise<void> {
  if (files.length > MOST_FILES)
    return toast(`Nothing was added. Give at most ${MOST_FILES} files at once.`);
  const refusals = [];
  for (const file of files) {
    const why = await take(ownCases, file);
    if (why) refusals.push(`${file.name} was not added: ${why}.`);
  }
  if (refusals.length > 0) toast(refusals.slice(0, 3).join(' '));
}
