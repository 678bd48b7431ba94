/** The pages of `docs/`, which are part of the app and so are there offline. */
const files = import.meta.glob<string>('/docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface Page {
  name: string;
  title: string;
  text: string;
}

/** What a user needs first, and what only a contributor needs. The others stand between, by name. */
const FIRST = [
  'solving',
  'progress',
  'contests',
  'elsewhere',
  'explanations',
  'bug-finder',
  'visualiser',
  'interactive',
  'own-problems',
  'stress',
  'pasting',
  'packages',
  'folder',
  'storage',
];
const LAST = [
  'performance',
  'suites',
  'architecture',
  'adding-a-problem',
  'layouts',
  'adding-a-language',
  'development',
];

const placeOf = ({ name }: Page): number =>
  FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length + 1 + LAST.indexOf(name);

export const PAGES: Page[] = Object.entries(files)
  .map(([path, text]) => ({
    name: path.slice('/docs/'.length, -'.md'.length),
    title: /^# (.*)/.exec(text)![1].replaceAll('`', ''),
    text,
  }))
  .sort((a, b) => placeOf(a) - placeOf(b));

/** As GitHub names a heading, since the same links must work there. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-');

/** Where a link on page `from` leads, unless it leaves the manual. */
export function targetOf(
  href: string,
  from: string,
): { name: string; anchor?: string } | undefined {
  const link = /^(?:([\w-]+)\.md)?(?:#([^/].*))?$/.exec(href);
  return link ? { name: link[1] ?? from, anchor: link[2] } : undefined;
}
