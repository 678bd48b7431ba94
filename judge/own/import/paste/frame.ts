/** Parts a statement from what its page has around it: the title, the limits of time, and menus. */
import { DIFFICULTIES, type Listing } from '../../../problem/listing.ts';
import { labelOf } from './labels.ts';
import type { Line } from './lines.ts';

export interface Framed {
  title?: string;
  difficulty?: Listing['difficulty'];
  seconds?: number;
  body: Line[];
}

/** These stand between the title and the first words. */
const HEADER =
  /^(?:copy|problem(?: statement)?|description|solved|attempted|topics|companies|hints?|editorial|task|submit|results|analysis|statistics|tests|queue|hacking|premium lock icon|easy|medium|hard|中文文档|[/|]|(?:cpu )?(?:time|memory) limit.{0,60}|実行時間制限.*|(?:score|配点) ?:[ $\d]*(?:points|点)?|[\d.]+ (?:seconds?|megabytes|MB)|(?:input|output):? ?(?:standard (?:input|output)|std(?:in|out)|\w+\.(?:txt|in|out))|standard (?:input|output)|std(?:in|out)|\w+\.(?:txt|in|out))?$/i;

const FOOTER =
  /^(?:Seen this question in a real interview|Codeforces \(c\) Copyright|Copyright Since \d+|Discussion \(\d|Similar Questions$|(?:Edit & )?Submit$|CPU Time limit|Metadata$|My Submissions$|Rule$|ルール$)/;

/** CSES names the problem's section beside it. */
const SECTION =
  /^(?:(?:Introductory|Additional|Sliding Window|Interactive|Construction|Counting|Advanced Graph) Problems(?: I+)?|Sorting and Searching|Dynamic Programming|(?:Graph|Tree|String) Algorithms|Range Queries|Mathematics|Geometry|Advanced Techniques|Bitwise Operations)$/;

/** USACO names the contest above the problem. */
const CONTEST = /^USACO \d{4} .*\b(?:Bronze|Silver|Gold|Platinum)$/i;

const TIME = /(?:time limit|実行時間制限)\D{0,20}([\d.]+) *(ms|milli|s)/i;

const textAt = (lines: Line[], at: number): string => lines[at]?.text.trim() ?? '';

function isHeader(lines: Line[], at: number): boolean {
  const [text, next] = [textAt(lines, at), textAt(lines, at + 1)];
  return (
    HEADER.test(text) ||
    (CONTEST.test(text) &&
      lines.slice(at + 1, at + 3).some((line) => /^Problem \d/i.test(line.text.trim()))) ||
    (/^(?:in|out)put$/i.test(text) && /^(?:standard|std|\w+\.(?:txt|in|out)$)/i.test(next))
  );
}

const isTitle = ({ text, kind }: Line): boolean =>
  kind !== 'code' &&
  text.length <= 100 &&
  !labelOf(text) &&
  (kind === 'heading' || !/[.:]\s*$/.test(text));

/** In a copy of a whole page, the title is the last line before the time limit or the difficulty. */
function titleAt(lines: Line[]): number {
  const end = lines.findIndex(({ text }) => labelOf(text));
  const opening = end < 0 ? lines : lines.slice(0, end + 1);
  const mark = opening.findIndex(({ text }) =>
    /^(?:time limit|実行時間制限|(?:easy|medium|hard)\s*$)/i.test(text.trim()),
  );
  const before = opening.slice(0, Math.max(0, mark)).findLastIndex((_, at) => !isHeader(lines, at));
  if (before >= 0) return before;
  const words = opening.findIndex(({ text }) => /^(?:\S+ +){14}/.test(text));
  const heading = opening
    .slice(0, words < 0 ? undefined : words)
    .findLastIndex((line, at) => line.kind === 'heading' && isTitle(line) && !isHeader(lines, at));
  const first = lines.findIndex((_, at) => !isHeader(lines, at));
  const isMenu = lines.slice(first, heading).length > 3;
  return isMenu && heading >= 0 ? heading : first;
}

/** AtCoder's pages hold the statement in Japanese, and then in English. */
function inOneLanguage(lines: Line[]): Line[] {
  const [japanese, english] = [/^問題文$/, /^Problem Statement$/i].map((heading) =>
    lines.findIndex(({ text }) => heading.test(text.trim())),
  );
  return japanese >= 0 && english > japanese
    ? lines.toSpliced(japanese, english - japanese)
    : lines;
}

export function unframe(given: Line[]): Framed {
  const lines = inOneLanguage(given);
  const at = titleAt(lines);
  const hasTitle = at >= 0 && isTitle(lines[at]);
  let start = hasTitle ? at + 1 : 0;
  while (start < lines.length && isHeader(lines, start)) start++;
  const header = lines.slice(0, start).map(({ text }) => text.trim().toLowerCase());

  const firstExample = lines.findIndex(
    ({ text }, i) => i >= start && labelOf(text)?.name === 'output',
  );
  const end = lines.findIndex(
    ({ text, kind }, i) =>
      i > firstExample &&
      firstExample >= 0 &&
      kind !== 'code' &&
      (FOOTER.test(text.trim()) ||
        SECTION.test(text.trim()) ||
        (kind === 'heading' && /^Solutions?$/.test(text))),
  );
  const [, amount, unit] = TIME.exec(lines.map(({ text }) => text).join('\n')) ?? [];
  return {
    title: hasTitle
      ? textAt(lines, at).replace(/^(?:#+|CSES -) +|(?: +(?:\/|Editorial|解説))+$/g, '')
      : undefined,
    difficulty: DIFFICULTIES.find((level) => header.includes(level)),
    seconds: Number(amount) / (/^m/i.test(unit) ? 1000 : 1) || undefined,
    body: lines.slice(start, end < 0 ? undefined : end),
  };
}
