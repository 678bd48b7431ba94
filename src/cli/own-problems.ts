/** The user's own problems, as the `--data` folder has them. The command only reads it. */
import { Refusal } from '../../judge/base/fault.ts';
import { listingOf, readOwnProblem } from '../../judge/own/format.ts';
import { openOwnProblem } from '../../judge/own/problem.ts';
import type { Library } from '../../judge/problem/problem.ts';
import { digestOfValueFile, isWorkFile } from '../storage/folder/folder.ts';
import { readValueFile } from '../storage/folder/value-file.ts';
import { readWorkFile } from '../storage/folder/work-file.ts';
import { problemIn } from '../storage/problem-records.ts';
import type { ProblemRecord } from '../storage/records.ts';
import { openDataFolder } from './data-folder.ts';
import { commandPool } from './node-pool.ts';
import { complain } from './terminal.ts';

const TROUBLES = {
  partial: 'is cut short, and may still be syncing',
  damaged: 'is damaged',
  newer: 'comes from a newer version of Frontier',
};

export async function ownLibrary(path: string): Promise<Library> {
  const folder = await openDataFolder(path);
  const paths = (await folder.list()).map((entry) => entry.path).sort();
  const textOf = async (file: string) => (await (await folder.read(file))?.text()) ?? '';

  const versions: ProblemRecord[] = [];
  for (const file of paths.filter(isWorkFile)) {
    const { records, trouble } = readWorkFile(await textOf(file), 'problems');
    if (trouble) complain(`${file} ${TROUBLES[trouble]}. What could be read of it is used.`);
    versions.push(...records.map(({ record }) => record as ProblemRecord));
  }
  const latest = new Map(
    versions.sort((a, b) => a.updatedAt - b.updatedAt).map((one) => [one.id, one]),
  );

  async function valueOf(digest: string): Promise<Blob> {
    for (const file of paths.filter((one) => digestOfValueFile(one) === digest)) {
      const read = await readValueFile(folder, file);
      if (read.kind === 'whole') return read.value;
    }
    throw new Refusal(
      `The problem’s cases or pictures are not whole in ${path}. The folder may still be syncing.`,
    );
  }

  return {
    // A listing needs no hidden case, which may be large. Its suite's hash is not used.
    list: () =>
      [...latest.values()]
        .filter(({ isDeleted }) => !isDeleted)
        .map(({ problem }) => listingOf(readOwnProblem(problem))),
    async open(id) {
      const problem = await problemIn(latest.get(id)!, valueOf);
      return openOwnProblem(problem, listingOf(problem), commandPool);
    },
  };
}
