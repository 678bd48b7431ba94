/** Opens a problem that lies on the disk. */
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import { messageOf, Refusal } from '../../judge/base/fault.ts';
import { listingOf } from '../../judge/own/format.ts';
import {
  counts,
  type GivenFile,
  refuseTooDeep,
  refuseTooMany,
} from '../../judge/own/import/files.ts';
import { importFiles } from '../../judge/own/import/import.ts';
import { openOwnProblem } from '../../judge/own/problem.ts';
import type { Problem } from '../../judge/problem/problem.ts';
import { commandPool } from './node-pool.ts';

async function filesIn(top: string): Promise<GivenFile[]> {
  const files: GivenFile[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const name of (await readdir(join(top, folder))).filter(counts)) {
      const path = folder + name;
      const real = await realpath(join(top, path));
      if (!`${real}${sep}`.startsWith(top + sep))
        throw new Refusal(`The link ${path} leads outside the package.`);
      const facts = await stat(real);
      refuseTooDeep(path);
      refuseTooMany(files.length + folders.length);
      if (facts.isDirectory()) folders.push(`${path}/`);
      else if (facts.isFile()) files.push({ path, size: facts.size, read: () => readFile(real) });
    }
  }
  return files;
}

/** `place` counts from 1, and picks one problem of a contest. */
export async function openProblemAt(path: string, place?: number): Promise<Problem> {
  try {
    const facts = await stat(path);
    const name = basename(resolve(path));
    const files = facts.isDirectory()
      ? await filesIn(await realpath(path))
      : [{ path: name.replace(/^[.-]/, '_'), size: facts.size, read: () => readFile(path) }];
    const found = await importFiles(files, name);
    const chosen = place ? found[place - 1] : found.length === 1 && found[0];
    if (chosen) return openOwnProblem(chosen, listingOf(chosen), commandPool);
    const titles = found.map(({ title }, at) => `\n  #${at + 1}  ${title}`).join('');
    throw new Refusal(`It holds these problems. Choose one, as in ${path}#1.${titles}`);
  } catch (error) {
    const isOfFiles = error instanceof Refusal || (error as NodeJS.ErrnoException).syscall;
    throw isOfFiles ? new Refusal(`Cannot open ${path}. ${messageOf(error)}`) : error;
  }
}
