import { Refusal } from '../../base/fault.ts';
import { clip } from '../../base/text.ts';
import type { OnProgress } from '../../problem/oracle.ts';
import { folderOf, type GivenFile, resolved, textOf } from './files.ts';

const LINK = /^\.\.\/[\w./-]{1,500}\.(in|ans|out)$/;
const POINTER = /^version https:\/\/git-lfs\.\S+\noid /;

/** A case's text. What Git leaves in place of a link or a large file would make a false case. */
async function dataOf(file: GivenFile, byName: Map<string, GivenFile>): Promise<string> {
  const text = await textOf(file);
  const name = clip(file.path, 80);
  if (POINTER.test(text))
    throw new Refusal(`${name} only points to a file in Git LFS. Fetch it with “git lfs pull”.`);
  if (LINK.test(text) && byName.has(resolved(folderOf(file.path), text) ?? ''))
    throw new Refusal(`${name} is a link that was saved as text. Get the package with its links.`);
  return text;
}

/** Each `.in` file with its `.ans`, or else its `.out`, in the order given. */
export async function readPairs(files: GivenFile[], onProgress?: OnProgress) {
  const byName = new Map(files.map((file) => [file.path, file]));
  const inputs = files.filter(({ path }) => path.endsWith('.in'));
  const pairs = [];
  for (const input of inputs) {
    const stem = input.path.slice(0, -'.in'.length);
    const answer = byName.get(`${stem}.ans`) ?? byName.get(`${stem}.out`);
    if (!answer) throw new Refusal(`${clip(input.path, 80)} has no .ans or .out file beside it.`);
    pairs.push({ stem, input: await dataOf(input, byName), output: await dataOf(answer, byName) });
    onProgress?.(pairs.length, inputs.length);
  }
  return pairs;
}
