import type { Json } from '../../../judge/base/json.ts';
import { clip, counted, numeral } from '../../../judge/base/text.ts';
import { areNeighbours, type Ladder } from '../../kit/words.ts';

const isWords = (value: Json): value is string[] =>
  Array.isArray(value) && value.every((word) => typeof word === 'string');

const quoted = (word: string): string => JSON.stringify(clip(word, 20));

/** Why `words` is no ladder at all, as the end of a sentence. */
function flawIn(
  words: string[],
  start: string,
  end: string,
  listed: Set<string>,
): string | undefined {
  if (words[0] !== start) return `does not begin with ${quoted(start)}`;
  if (words.at(-1) !== end) return `does not end with ${quoted(end)}`;
  for (let at = 1; at < words.length; at++) {
    const [from, to] = [words[at - 1], words[at]];
    if (!listed.has(to)) return `steps to ${quoted(to)}, which is not in the list`;
    if (!areNeighbours(from, to)) {
      return `goes from ${quoted(from)} to ${quoted(to)}, which is not a change of one letter`;
    }
  }
}

export function checkLadders(
  actual: Json,
  expected: Json,
  ...[start, end, wordList]: Ladder
): string | undefined {
  if (!Array.isArray(actual) || !actual.every(isWords)) {
    return 'Return an array of ladders, each an array of words. With no ladder, return [].';
  }
  const shortest = expected as string[][];
  const listed = new Set(wordList);
  const given = new Map<string, string>();
  for (const [index, words] of actual.entries()) {
    const number = numeral(index + 1);
    const flaw = flawIn(words, start, end, listed);
    if (flaw) return `Your ladder ${number} ${flaw}.`;
    if (words.length > shortest[0].length) {
      return `Your ladder ${number} has ${counted(words.length, 'word')}, but the shortest has ${shortest[0].length}.`;
    }
    const twin = given.get(words.join());
    if (twin) return `Your ladders ${twin} and ${number} are the same.`;
    given.set(words.join(), number);
  }
  const missing = shortest.find((words) => !given.has(words.join()));
  return (
    missing &&
    `You found ${numeral(given.size)} of ${counted(shortest.length, 'shortest ladder')}. This one is missing: ${clip(missing.join(' → '), 200)}`
  );
}
