/** A set of files, wherever they lie, and the limits on one. */
import { Refusal } from '../../base/fault.ts';
import { MB } from '../../base/limits.ts';
import { cleanText, clip, numeral, showBytes } from '../../base/text.ts';

export const LIMITS = {
  archive: 256 * MB,
  unpacked: 256 * MB,
  file: 32 * MB,
  files: 25_000,
  depth: 16,
};

export interface GivenFile {
  /** With `/` between its parts. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** Names that begin with `.` or `-` do not count, nor does what macOS adds to an archive. */
export const counts = (path: string): boolean => !/(^|\/)([.-](?!timelimit$)|__MACOSX)/.test(path);

export function refuseTooMany(count: number): void {
  if (count > LIMITS.files)
    throw new Refusal(`It has more than the limit of ${numeral(LIMITS.files)} files.`);
}

export function refuseTooDeep(path: string): void {
  if (path.split('/').length > LIMITS.depth)
    throw new Refusal(
      `${clip(path, 80)} is nested deeper than the limit of ${LIMITS.depth} folders.`,
    );
}

export function refusePastLimits(files: GivenFile[]): void {
  refuseTooMany(files.length);
  let total = 0;
  for (const { path, size } of files) {
    refuseTooDeep(path);
    if ((total += size) > LIMITS.unpacked)
      throw new Refusal(`Unpacked, it is larger than the limit of ${showBytes(LIMITS.unpacked)}.`);
  }
}

function decoded(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export async function textOf(file: GivenFile, limit = LIMITS.file): Promise<string> {
  if (file.size > limit)
    throw new Refusal(
      `${clip(file.path, 80)} is larger than the limit of ${showBytes(limit)} for one file.`,
    );
  const text = decoded(await file.read());
  if (text !== undefined) return cleanText(text);
  throw new Refusal(`${clip(file.path, 80)} is not UTF-8 text. Save it as UTF-8.`);
}

/** By path. Nothing, if one of them is not text. */
export async function textsOf(files: GivenFile[]): Promise<Record<string, string> | undefined> {
  const texts = [];
  for (const { path, read } of files) {
    const text = decoded(await read());
    if (text === undefined) return undefined;
    texts.push([path, cleanText(text)]);
  }
  return Object.fromEntries(texts);
}

/** Those in a folder, with their paths as seen from it. */
export const under = (files: GivenFile[], folder: string): GivenFile[] =>
  files
    .filter(({ path }) => path.startsWith(`${folder}/`))
    .map((file) => ({ ...file, path: file.path.slice(folder.length + 1) }));

/** A path as seen from a folder. Nothing if it leads out of the top one. */
export function resolved(folder: string, path: string): string | undefined {
  const parts: string[] = [];
  if (/^(\/|[a-z]:)/i.test(path)) return undefined;
  for (const part of `${folder}/${path}`.split('/')) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (!/^\.{0,2}$/.test(part)) parts.push(part);
  }
  return parts.join('/');
}

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const byPath = (a: GivenFile, b: GivenFile): number => (a.path < b.path ? -1 : 1);

/** From the nearest outwards. */
export const foldersAbove = (path: string): string[] =>
  folderOf(path) ? [folderOf(path), ...foldersAbove(folderOf(path))] : [];
