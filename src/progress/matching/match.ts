/** From whatever the user has, to the problems that it names. */
import { messageOf, Refusal } from '../../../judge/base/fault.ts';
import { MB } from '../../../judge/base/limits.ts';
import { cleanText, clip, numeral, showBytes } from '../../../judge/base/text.ts';
import { type GivenFile, refuseTooMany, textOf } from '../../../judge/own/import/files.ts';
import type { Listing } from '../../../judge/problem/listing.ts';
import { mentionsInJson } from './json.ts';
import { indexNames, type Mention, type Names } from './names.ts';
import { mentionsInPaths } from './paths.ts';
import { mentionsInText } from './text.ts';

export interface Match extends Mention {
  listing: Listing;
}

export interface Matches {
  /** Each problem once, in the order of the input. */
  matched: Match[];
  unmatched: string[];
}

const LIST_LIMIT = 2 * MB;
/** Each costs a search among the titles, while the page waits. */
const MOST_CELLS = 50_000;
const SHOWN_LENGTH = 120;

const IS_JSON = /^\s*(\{|\[\s*\{)|"(stat_status_pairs|titleSlug)"\s*:/;

function parsed(text: string): unknown {
  try {
    // A browser may put a line of its own above the JSON that it shows, and a chat a fence around it.
    return JSON.parse(
      text.slice(text.search(/[[{]/), Math.max(text.lastIndexOf('}'), text.lastIndexOf(']')) + 1),
    );
  } catch (error) {
    throw new Refusal(
      `This JSON is cut off or damaged, so copy or save all of it again. ${messageOf(error)}`,
    );
  }
}

function mentionsIn(text: string, names: Names): Mention[] {
  if (IS_JSON.test(text)) return mentionsInJson(parsed(text), names);
  if (text.length > LIST_LIMIT)
    throw new Refusal(`The list is longer than the limit of ${showBytes(LIST_LIMIT)}.`);
  if (text.split(/[\n\t|,;]+/, MOST_CELLS + 1).length > MOST_CELLS)
    throw new Refusal(
      `The list has more than the limit of ${numeral(MOST_CELLS)} lines and cells.`,
    );
  return mentionsInText(text.replace(/^\s*\[([^[\]]*)\]\s*$/, '$1'), names);
}

function gathered(mentions: Mention[]): Matches {
  const matched = new Map<string, Match>();
  const unmatched = new Set<string>();
  for (const { listing, isUnsolved = false, ...mention } of mentions) {
    const text = clip(mention.text, SHOWN_LENGTH);
    if (!listing) unmatched.add(text);
    // One accepted submission among many is a solve.
    else if (!matched.has(listing.id) || (matched.get(listing.id)!.isUnsolved && !isUnsolved))
      matched.set(listing.id, { text, listing, isUnsolved });
  }
  return { matched: [...matched.values()], unmatched: [...unmatched] };
}

export const matchText = (text: string, listings: Listing[]): Matches =>
  gathered(mentionsIn(cleanText(text), indexNames(listings)));

/** A list or JSON that is given by itself is read. Of all other files, only the path counts. */
export async function matchFiles(files: GivenFile[], listings: Listing[]): Promise<Matches> {
  refuseTooMany(files.length);
  const names = indexNames(listings);
  const loose = files.filter(({ path }) => !path.includes('/'));
  for (const { path } of loose) {
    if (/\.(zip|gz|tgz|7z|rar)$/i.test(path))
      throw new Refusal(`${clip(path, 80)} is an archive. Unpack it, and choose its folder.`);
    if (/\.(xlsx?|ods|numbers|docx?|pdf)$/i.test(path))
      throw new Refusal(`${clip(path, 80)} is not plain text. Copy its rows, and paste them.`);
  }
  const lists = loose.filter(
    ({ path }) =>
      /^[^.]*$|\.(json|txt|csv|tsv|md)$/i.test(path) &&
      !names.named(path.replace(/\.\w+$/, '')) &&
      loose.length === files.length,
  );
  const read = await Promise.all(lists.map(async (file) => mentionsIn(await textOf(file), names)));
  const paths = files.filter((file) => !lists.includes(file)).map(({ path }) => path);
  return gathered([...read.flat(), ...mentionsInPaths(paths, names)]);
}
