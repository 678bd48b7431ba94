/** A file that holds one large value, and has the value's digest in its name. */
import { digestOf } from '../../../judge/problem/suite.ts';
import { digestOfValueFile, type Folder, readText } from './folder.ts';

export type ValueFile =
  { kind: 'whole'; value: Blob } | { kind: 'unreadable' | 'damaged' | 'partial' };

export async function readValueFile(folder: Folder, path: string): Promise<ValueFile> {
  const text = (await readText(folder, path))?.trim();
  if (text === undefined) return { kind: 'unreadable' };
  if (digestOf([text]) === digestOfValueFile(path))
    return { kind: 'whole', value: new Blob([text]) };
  return { kind: /[\]}]$/.test(text) ? 'damaged' : 'partial' };
}
