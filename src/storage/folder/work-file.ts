/** A file of records: a heading, then a line for each, with a checksum of its own. */
import { cleanText } from '../../../judge/base/text.ts';
import { digestOf } from '../../../judge/problem/suite.ts';
import { type Arriving, asItCame, checkRecord } from '../arriving.ts';
import type { Name, Records } from '../collections.ts';

const FORMAT = 'frontier-work';
const VERSION = 1;

export type FileTrouble = 'partial' | 'damaged' | 'newer';

const LINE = /^\["([0-9a-f]{8})",("[^"]*"),(.*)\]$/s;

const checksum = (...texts: string[]): string => digestOf(texts).slice(0, 8);

export function lineOf(name: Name, record: Records[Name]): string {
  const [collection, text] = asItCame(name, record).map((part) => JSON.stringify(part));
  return `["${checksum(collection, text)}",${collection},${text}]`;
}

export const workFile = (lines: string[]): Blob =>
  new Blob([
    [
      JSON.stringify({ format: FORMAT, version: VERSION, records: lines.length }),
      ...lines,
      '',
    ].join('\n'),
  ]);

function headingIn(line = ''): { version: number; records: number } | undefined {
  try {
    const heading = JSON.parse(line);
    return heading?.format === FORMAT ? heading : undefined;
  } catch {
    return undefined;
  }
}

export interface ReadFile {
  records: Extract<Arriving, { kind: 'sound' }>[];
  trouble?: FileTrouble;
}

/** Every line that is whole counts, whatever has become of the others. With `only`, the rest are passed over. */
export function readWorkFile(text: string, only?: Name): ReadFile {
  const lines = cleanText(text)
    .split('\n')
    .filter((line) => line.trim());
  const heading = headingIn(lines[0]);
  if (heading && heading.version > VERSION) return { records: [], trouble: 'newer' };

  const body = heading ? lines.slice(1) : lines;
  const records: ReadFile['records'] = [];
  const broken: number[] = [];
  let isNewer = false;
  for (const [at, line] of body.entries()) {
    const [, sum, collection, record] = LINE.exec(line) ?? [];
    if (only && sum && collection !== JSON.stringify(only)) continue;
    if (!sum || sum !== checksum(collection, record)) {
      broken.push(at);
      continue;
    }
    // It is just as it was written, so only a later version can have written what fails the check.
    const arriving = checkRecord(JSON.parse(collection), JSON.parse(record));
    if (arriving.kind === 'sound') records.push(arriving);
    else isNewer = true;
  }
  const isCutShort =
    broken.every((at) => at === body.length - 1) &&
    (heading ? body.length - broken.length < heading.records : lines.length <= 1);
  const trouble = isCutShort
    ? 'partial'
    : broken.length > 0 || !heading
      ? 'damaged'
      : isNewer
        ? 'newer'
        : undefined;
  return { records, trouble };
}
