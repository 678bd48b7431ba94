import { HEAP_LIMIT, MB } from '../../base/limits.ts';
import { listed, showBytes } from '../../base/text.ts';
import { LANGUAGES } from '../../languages/language.ts';

export const INTERACTIVE =
  'This problem is interactive. To judge it, edit it and write an interactor: a short function that answers each line of your program.';

export function memoryNotes(megabytes: number): string[] {
  if (!(megabytes * MB > HEAP_LIMIT)) return [];
  const others = Object.values(LANGUAGES)
    .filter(({ memoryLimit }) => memoryLimit !== HEAP_LIMIT)
    .map(({ memoryLimit, title }) => `${showBytes(memoryLimit)} in ${title}`);
  return [
    `The original judge allows ${megabytes} MB of memory, and Frontier ${showBytes(HEAP_LIMIT)}, or ${listed(others)}.`,
  ];
}

export const GUESSED_LAYOUT =
  'The layout and limits were guessed from the statement, and every example fits them. Check that they leave out nothing that it promises.';

export const ASSUMED_TIME = 'It gives no time limit, so one was assumed.';

export const SEVERAL_ANSWERS =
  'This problem allows several answers, and only a checker can judge one that is not known to be right. Edit the problem to give it one.';
