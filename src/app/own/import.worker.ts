/** Reads and packs problems off the page's thread. It stores nothing, so ending it leaves nothing behind. */
import { expose } from 'comlink';
import { messageOf } from '../../../judge/base/fault.ts';
import { clip } from '../../../judge/base/text.ts';
import { examplesOf } from '../../../judge/own/examples.ts';
import { type OwnProblem, readOwnProblem } from '../../../judge/own/format.ts';
import { importFiles, readJson } from '../../../judge/own/import/import.ts';
import { asImported, mergeEdit, mergeImport } from '../../../judge/own/import/merge.ts';
import { guessLayout } from '../../../judge/own/layout/guess/guess.ts';
import { inputsOf } from '../../../judge/own/limits/inputs.ts';
import { readFlags } from '../../../judge/problem/compare-output.ts';
import type { OnProgress } from '../../../judge/problem/oracle.ts';
import { type Packed, wholeFile } from '../../storage/packed.ts';
import { packProblem } from '../../storage/problem-records.ts';

/** Refuses one that could not be opened. */
function pack(problem: OwnProblem): Packed {
  examplesOf(problem, inputsOf(problem).calling);
  if (!problem.checker && !problem.obstacle) readFlags(problem.flags);
  return packProblem(problem);
}

const unpack = async (packed: Packed): Promise<OwnProblem> =>
  JSON.parse(await wholeFile(packed).text());

const importer = {
  guessLayout,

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
  async merged(given: Packed, earlier?: Packed) {
    if (!earlier) return { packed: pack(asImported(await unpack(given))) };
    const { problem, ...merge } = mergeImport(await unpack(earlier), await unpack(given));
    return { packed: pack(problem), merge };
  },

  /** All but the hidden cases, which can be large and are not edited. */
  async head(packed: Packed) {
    const problem = await unpack(packed);
    return { head: { ...problem, tests: [] }, testCount: problem.tests.length };
  },

  /** `opened` is the version that was edited, and holds the hidden cases. `latest` may have come since. */
  async edited(head: OwnProblem, opened?: Packed, latest?: Packed): Promise<Packed> {
    const base = opened && (await unpack(opened));
    const whole = { ...head, tests: (base ?? head).tests };
    // Fields that a later version of Frontier gave it stay.
    const edited = { ...whole, ...readOwnProblem(whole) };
    return pack(base && latest ? mergeEdit(base, await unpack(latest), edited) : edited);
  },
};

export type Importer = typeof importer;

expose(importer);
