/** The export file. See docs/storage.md. It is made and read in pieces, so its size has no limit. */
import { asItCame } from './arriving.ts';
import { NAMES } from './collections.ts';
import { db, WORK_TABLES } from './database.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { recordsOf, type Values } from './work.ts';

export const FORMAT = 'frontier-export';
export const VERSION = 4;

const separated = (items: BlobPart[][]): BlobPart[] =>
  items.flatMap((parts, at) => (at > 0 ? [',\n', ...parts] : parts));

const member = (name: string, ...parts: BlobPart[]): BlobPart[] => [
  `${JSON.stringify(name)}:`,
  ...parts,
];

export async function exportWork(): Promise<{ file: Blob; submissions: number }> {
  const rows = await db.transaction('r', WORK_TABLES, () =>
    Promise.all(NAMES.map((name) => db.table(name).toArray())),
  );
  const values: Values = new Map();
  const lists = new Map(
    NAMES.filter((name) => name !== 'unknown').map((name): [string, string[]] => [name, []]),
  );
  for (const [at, name] of NAMES.entries()) {
    for (const stored of await recordsOf(name, rows[at], values)) {
      const [collection, record] = asItCame(name, stored);
      if (!lists.has(collection)) lists.set(collection, []);
      lists.get(collection)!.push(JSON.stringify(record));
    }
  }
  const collections = [...lists].map(([name, texts]) =>
    name === 'settings'
      ? member(name, texts[0] ?? JSON.stringify(DEFAULT_SETTINGS))
      : member(name, '[', new Blob(separated(texts.map((text) => [text]))), ']'),
  );
  const members = [
    ...Object.entries({ format: FORMAT, version: VERSION, exportedAt: Date.now() }).map(
      ([name, value]) => member(name, JSON.stringify(value)),
    ),
    ...collections,
    member(
      'values',
      '{',
      ...separated([...values].map(([digest, blob]) => member(digest, blob))),
      '}',
    ),
  ];
  const file = new Blob(['{', ...separated(members), '}\n'], { type: 'application/json' });
  return { file, submissions: lists.get('submissions')!.length };
}
