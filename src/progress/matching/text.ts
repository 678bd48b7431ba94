/** The problems in a pasted list, table or page. A number counts only where it can be nothing else. */
import { type Cell, GAP, type Line, linesOf } from './lines.ts';
import {
  isCounting,
  linksIn,
  type Mention,
  type Names,
  partNumber,
  PROBLEM_LINK,
} from './names.ts';

const COLUMNS = {
  status: /^(status|completed?|finished|状态)?\W*$/i,
  other:
    /note|remark|comment|compan|language|level|rating|similar|related|pattern|topic|categor|tag|approach|attempt|submission|time|difficult|date/i,
  problem: /^#$|\b(no|id|number|problems?|questions?|title|name|leetcode|lc|link|url)\b|题/i,
};

type Column = keyof typeof COLUMNS;

const NOT_DONE = /^(|n|no|false|0|-|pending|❌|✗|☐|⬜|\[ \])$/i;
const IS_SEQUEL = /^\W*(part )?(ii|iii|iv|v|[2-5])\W*$|^\W*(part )?(ii|iii|iv)\b/i;
const REMARK = new RegExp(String.raw` [-–—]+ |[—:,()[\]→${GAP}]`);

/** What each column holds, if this line is a table's head. A column headed "Solved" has lost its word. */
function headOf({ cells }: Line): (Column | undefined)[] | undefined {
  const kindOf = ({ text }: Cell) =>
    text === '#'
      ? 'problem'
      : (Object.keys(COLUMNS) as Column[]).find((kind) => text && COLUMNS[kind].test(text));
  const kinds = cells.map(kindOf);
  const isHead =
    cells.length > 1 && kinds.includes('problem') && cells.every(({ raw }) => !/\d|\/\//.test(raw));
  return isHead ? kinds : undefined;
}

/** A title may have remarks around it, as in "Arrays: Two Sum (hash map)". */
function titlesIn({ text, hasWords }: Cell, names: Names) {
  if (!hasWords) return [];
  const whole = !text.includes(GAP) && names.named(text);
  if (whole) return [whole];
  const parts = text.split(REMARK).filter((part) => part.trim());
  const isBeforeSequel = (at: number) =>
    IS_SEQUEL.test(parts[at + 1] ?? '') && !text.includes(`${parts[at]}${GAP}`);
  return parts.flatMap((part, at) =>
    isBeforeSequel(at)
      ? []
      : (names.named(part.trim()) ?? names.confirmed(Number(parts[at - 1]), part) ?? []),
  );
}

/** A link outranks the words beside it, unless it is one of NeetCode's that we do not know. */
function namedIn(cells: Cell[], names: Names) {
  const raw = cells.map((cell) => cell.raw).join(' ');
  const links = linksIn(raw, names);
  if (links.some(({ listing }) => listing) || (links.length > 0 && !/neetcode\.io/i.test(raw)))
    return links.flatMap(({ listing }) => listing ?? []);
  return cells.flatMap((cell) => titlesIn(cell, names));
}

const isLink = ({ raw }: Cell): boolean => raw.search(PROBLEM_LINK) >= 0;
const isWorded = (cell: Cell): boolean => cell.hasWords || isLink(cell);
const shapeOf = ({ cells }: Line): string => cells.map((cell) => Number(isWorded(cell))).join('');
const leadOf = (cell?: Cell): number[] => [partNumber(cell?.text ?? '').number ?? []].flat();

/** The lines that start 1, 2, 3, or all that start with a number if most of those count up. */
function numberingOf(lines: Line[]): Set<Line> {
  const led = lines.filter(
    ({ cells }) => leadOf(cells[0]).length > 0 && !/^0\d{3}/.test(cells[0].text),
  );
  const numbers = led.flatMap(({ cells }) => leadOf(cells[0]));
  if (isCounting(numbers)) return new Set(led);
  let run = 0;
  return new Set(
    led.filter((_, at) => {
      run = numbers[at] === run + 1 ? run + 1 : Number(numbers[at] === 1);
      return run > 1 || (run === 1 && numbers[at + 1] <= 2);
    }),
  );
}

/** A copied page has a cell on each line, and its lone numbers count submissions, rows or pages. */
function hasStrayNumbers(lines: Line[], names: Names): boolean {
  const worded = lines.filter(({ cells }) => cells.some(isWorded));
  const bare = lines.filter(
    ({ cells }) => !cells.some(isWorded) && cells.some(({ numbers }) => numbers.length > 0),
  );
  const asides = lines.filter(({ isAside }) => isAside).length;
  const isProblem = ({ cells }: Line) =>
    leadOf(cells[0]).length > 0 || namedIn(cells, names).length > 0;
  if (bare.length === 0 || worded.length === 0) return false;
  if (asides > 0 && (asides >= bare.length || worded.some(isProblem))) return true;
  return worded.length >= bare.length && isCounting(bare.flatMap(({ cells }) => cells[0].numbers));
}

/** What the lines say of each other. */
function layoutOf(lines: Line[], names: Names) {
  const wide = lines.filter(({ cells }) => cells.length > 1);
  const counting = [0, 1, 2].map((at) =>
    isCounting(wide.flatMap(({ cells }) => cells[at]?.numbers ?? [])),
  );
  const shapes = new Map<string, number>();
  for (const shape of wide.map(shapeOf)) shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
  return {
    /** By column. */
    counting,
    numbering: numberingOf(lines),
    hasStrayNumbers: hasStrayNumbers(lines, names),
    /** It is about one problem, and its other cells say something of that one. */
    isRecord(line: Line): boolean {
      const shape = shapeOf(line);
      if (wide.length === 1 && line.cells.every(({ numbers }) => numbers.length > 0)) return false;
      const isMixed = /01|10/.test(shape);
      return (
        line.isRow || (shape.length > 1 && (counting[0] || (isMixed && shapes.get(shape)! > 1)))
      );
    },
  };
}

type Layout = ReturnType<typeof layoutOf>;

/** We know titles only in English, so beside one in another script the number has to do. */
const isTranslated = (title: string): boolean => /^[^a-z]*[^\P{L}a-z]{2}/iu.test(title);

function inRecord(
  line: Line,
  head: ReturnType<typeof headOf>,
  layout: Layout,
  names: Names,
): Mention[] {
  const about = line.cells.filter((_, at) => head?.[at] !== 'other' && head?.[at] !== 'status');
  const status = line.cells[head?.indexOf('status') ?? -1];
  const isUnsolved =
    line.isUnsolved ||
    (status !== undefined && NOT_DONE.test(status.raw.replaceAll('"', '').trim()));
  const numbers = line.cells.flatMap(({ numbers }, at) =>
    layout.counting[at] || (head && head[at] !== 'problem') ? [] : numbers,
  );
  const title = about.find(isWorded);
  const found = namedIn(about, names);
  if (found.length === 0 && numbers.length === 1 && !about.some(isLink)) {
    const listing =
      title && !isTranslated(title.text)
        ? names.confirmed(numbers[0], title.text)
        : names.numbered(numbers[0]);
    if (listing) found.push(listing);
  }
  return (found.length > 0 ? found : [undefined]).map((listing) => ({
    text: line.text,
    listing,
    isUnsolved,
  }));
}

function inCell(cell: Cell, line: Line, layout: Layout, names: Names): Mention[] {
  const text =
    line.cells.length > 1 ? cell.text.replaceAll(GAP, '').trim() || cell.raw.trim() : line.text;
  if (!isWorded(cell)) {
    const isStray = layout.hasStrayNumbers && !line.cells.some(isWorded);
    if (isStray || cell.numbers.length === 0) return /\d/.test(cell.text) ? [{ text }] : [];
    return cell.numbers.map((number) => ({
      text: cell.numbers.length > 1 ? `${number}` : text,
      listing: names.numbered(number),
    }));
  }
  const links = linksIn(cell.raw, names);
  if (links.length > 1 && !cell.hasWords) return links;
  // The title of one's own problem may have a word such as "Hard" in it.
  const own = cell.text.includes(GAP) && links.length === 0 && names.exactly(line.text);
  const found = own ? [own] : namedIn([cell], names);
  if (found.length > 0) return found.map((listing) => ({ text, listing }));
  const { number, rest, isApart } = partNumber(cell.text);
  const isByNumber =
    isApart &&
    isTranslated(rest) &&
    !layout.numbering.has(line) &&
    !line.isHeading &&
    !isLink(cell);
  return [{ text, listing: isByNumber ? names.numbered(number!) : undefined }];
}

export function mentionsInText(text: string, names: Names): Mention[] {
  const lines = linesOf(text);
  const layout = layoutOf(lines, names);
  const found: Mention[][] = [];
  const headings: Mention[][] = [];
  let latest: Mention[] = [];
  let head: ReturnType<typeof headOf>;
  for (const line of lines) {
    if (line.isAside) {
      // On a copied page, a verdict follows its problem.
      if (line.isUnsolved) for (const mention of latest) mention.isUnsolved = true;
      continue;
    }
    const mentions =
      (head && line.cells.length >= head.length) || layout.isRecord(line)
        ? inRecord(line, head, layout, names)
        : line.cells
            .flatMap((cell) => inCell(cell, line, layout, names))
            .map((mention) => ({ ...mention, isUnsolved: line.isUnsolved }));
    const newHead = namedIn(line.cells, names).length === 0 && headOf(line);
    if (newHead) head = newHead;
    else if (line.isHeading && !/\d/.test(line.text) && !line.cells.some(isLink))
      headings.push(mentions);
    else found.push(mentions);
    if (line.cells.some(isWorded)) latest = mentions;
  }
  // Above a list, "Merge Intervals" is a topic.
  const listed = found.flat();
  return listed.some(({ listing }) => listing) ? listed : [...headings.flat(), ...listed];
}
