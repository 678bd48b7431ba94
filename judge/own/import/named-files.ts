/** The files that a program reads and writes in place of standard input and output, as on USACO. */
import { FILE_NAME, type OwnProblem } from '../format.ts';

/** Where a judge names only one, the other is its standard stream, and gets the name that would be usual. */
export function namedFilesOf(input?: string, output?: string): OwnProblem['namedFiles'] {
  const [from, to] = [input, output].map((name) =>
    name && FILE_NAME.test(name) ? name : undefined,
  );
  if (!from && !to) return undefined;
  const files = { input: from ?? 'input.txt', output: to ?? 'output.txt' };
  return files.input === files.output ? undefined : files;
}

const FILE = String.raw`([\w+-]+\.(?:in|out|txt|dat|inp|ans|sol))\b`;

/** As in `INPUT FORMAT (file cow.in):`, `Input file: cow.in`, or Codeforces's `input` and then `input.txt`. */
const nameAfter = (word: string): RegExp =>
  new RegExp(
    String.raw`^\W*(?:sample )?${word}(?: format| file(?: ?name)?)?[\s:(]*(?:file:? +)?["“]?${FILE}|\b${word === 'input' ? 'read' : '(?:write|print)'}[\w ]{0,40} (?:from|to|in|into) (?:the )?file ["“]?${FILE}`,
    'im',
  );

export function namedFilesIn(statement: string): OwnProblem['namedFiles'] {
  const [input, output] = ['input', 'output'].map((word) =>
    nameAfter(word).exec(statement)?.slice(1).find(Boolean),
  );
  return namedFilesOf(input, output);
}
