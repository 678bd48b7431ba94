/** Reads and packs problems off the page's thread. It stores nothing, so ending it leaves nothing behind. */
import { expose } from 'comlink';
import { messageOf } from '../../../judge/base/fault.ts';
import { clip } from '../../../judge/base/text.ts';
import { examplesOf } from '../../../judge/own/examples.ts';
import { listingOf, type OwnProblem, readOwnProblem } from '../../../judge/own/format.ts';
import { importFiles, readJson } from '../../../judge/own/import/import.ts';
import { asImported, mergeImport } from '../../../judge/own/import/merge.ts';
import { inputsOf } from '../../../judge/own/limits/inputs.ts';
import { readFlags } from '../../../judge/problem/compare-output.ts';
import type { OnProgress } from '../../../judge/problem/oracle.ts';
import type { Packed } from '../../storage/problems.ts';

/** Refuses one that could not be opened. */
function pack(problem: OwnProblem): Packed {
  examplesOf(problem, inputsOf(problem).calling);
  if (!problem.checker && !problem.obstacle) readFlags(problem.flags);
  return { listing: listingOf(problem), file: new Blob([JSON.stringify(problem)]) };
}

const unpack = async (file: Blob): Promise<OwnProblem> => JSON.parse(await file.text());

const importer = {
  async files(given: { path: string; file: File }[], onProgress: OnProgress): Promise<Packed[]> {
    const files = given.map(({ path, file }) => ({
      path,
      size: file.size,
      read: async () => new Uint8Array(await file.arrayBuffer()),
    }));
    return (await importFiles(files, 'Imported cases', onProgress)).map(pack);
  },

  /** One that cannot be used leaves the others alone. */
  posts(posts: { name: string }[]) {
    const [problems, refusals]: [Packed[], string[]] = [[], []];
    for (const post of posts) {
      try {
        problems.push(...readJson(JSON.stringify(post)).map(pack));
      } catch (error) {
        refusals.push(`${clip(post.name, 60)} was not added. ${messageOf(error)}`);
      }
    }
    return { problems, refusals };
  },

  /** `earlier` is the same problem, if it is here already. */
  async merged(given: Blob, earlier?: Blob) {
    if (!earlier) return { packed: pack(asImported(await unpack(given))) };
    const { problem, ...merge } = mergeImport(await unpack(earlier), await unpack(given));
    return { packed: pack(problem), merge };
  },

  /** All but the hidden cases, which can be large and are not edited. */
  async head(file: Blob) {
    const problem = await unpack(file);
    return { head: { ...problem, tests: [] }, testCount: problem.tests.length };
  },

  /** `earlier` holds the hidden cases. */
  async edited(head: OwnProblem, earlier?: Blob): Promise<Packed> {
    return pack(
      readOwnProblem({ ...head, tests: earlier ? (await unpack(earlier)).tests : head.tests }),
    );
  },
};

export type Importer = typeof importer;

expose(importer);
