/** The problems in a folder of solutions, told by names alone. No file is opened. */
import { isCounting, type Mention, type Names, partNumber } from './names.ts';

const NO_SOLUTION =
  /(^|\/)(\.|node_modules\/|__)|\.(png|jpe?g|gif|svg|json|ya?ml|lock|toml|xml|drawio)$/i;
const SAYS_NOTHING =
  /^(readme|notes?|licen[sc]e|solutions?|submission|main|index|code|src|tests?)([\W_\d]|$)/i;

/** The names along a path, from the file's outwards. */
const namesAlong = (path: string): string[] =>
  path
    .replace(/\.[a-z][a-z\d+]{0,5}$/i, '')
    .split('/')
    .reverse();

const folderOf = (path: string, up: number): string => path.split('/').slice(0, -up).join('/');

/** A name that is only a number, such as `200.py` or `lc0200`. */
function bareNumber(name: string): number[] {
  const { number, rest } = partNumber(name);
  return number !== undefined && rest === '' ? [number] : [];
}

export function mentionsInPaths(given: string[], names: Names): Mention[] {
  const known = new Map<string, Mention['listing']>();
  const named = (name: string) =>
    (known.has(name) ? known : known.set(name, names.named(name))).get(name);
  const files = given
    .filter((path) => !NO_SOLUTION.test(path))
    .map((path) => {
      const along = namesAlong(path);
      // This is how NeetCode saves them, under slugs of its own.
      const isNeetCode = /^submission-\d+$/.test(along[0]);
      const listings = along.map((name, up) =>
        isNeetCode && up === 1 ? names.onNeetCode(name) : named(name),
      );
      return { path, along, listings, up: listings.findIndex(Boolean) };
    });

  // A folder that holds some other problem is a topic, even if it is called "Merge Intervals".
  const topics = new Set(
    files.flatMap(({ path, listings, up }) =>
      listings.flatMap((listing, at) =>
        listing && listing !== listings[up] ? folderOf(path, at) : [],
      ),
    ),
  );
  const numbers = [...new Set(files.flatMap(({ along }) => along.slice(0, 2).flatMap(bareNumber)))];
  const isNumbering = isCounting(numbers.sort((a, b) => a - b));

  return files.flatMap(({ path, along, listings, up }): Mention[] => {
    const telling = along.filter((name) => !SAYS_NOTHING.test(name));
    const isOwn = up === 0 || (up > 0 && !topics.has(folderOf(path, up)));
    const isOther = (name: string) => /^\d+[\W_]+\p{L}+[\W_]+\p{L}/u.test(name);
    if (isOwn && !along.slice(0, up).some(isOther))
      return [{ text: along[up], listing: listings[up] }];
    const text = telling.slice(0, 2).findLast((name) => /^\d{3}/.test(name)) ?? telling[0];
    if (text === undefined || (text === along.at(-1) && along.length > 1 && !/^\d/.test(text)))
      return [];
    const [number] = bareNumber(text);
    const isSure =
      /^\D*0\d{3}$/.test(text) ||
      (!isNumbering &&
        !/\.md$/i.test(path) &&
        telling.slice(1, 2).every((name) => !/\d/.test(name) || name === along.at(-1)));
    return [{ text, listing: isSure ? names.numbered(number) : undefined }];
  });
}
