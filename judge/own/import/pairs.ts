import { Refusal } from '../../base/fault.ts';
import { clip } from '../../base/text.ts';
import type { OnProgress } from '../../problem/oracle.ts';
import { type GivenFile, textOf } from './files.ts';

/** Each `.in` file with its `.ans`, or else its `.out`, in the order given. */
export async function readPairs(files: GivenFile[], onProgress?: OnProgress) {
  const byName = new Map(files.map((file) => [file.path, file]));
  const inputs = files.filter(({ path }) => path.endsWith('.in'));
  const pairs = [];
  for (const input of inputs) {
    const stem = input.path.slice(0, -'.in'.length);
    const answer = byName.get(`${stem}.ans`) ?? byName.get(`${stem}.out`);
    if (!answer) throw new Refusal(`${clip(input.path, 80)} has no .ans or .out file beside it.`);
    pairs.push({ stem, input: await textOf(input), output: await textOf(answer) });
    onProgress?.(pairs.length, inputs.length);
  }
  return pairs;
}
