/** Takes pasted text apart: lines into cells, less their markup, dates and other figures. */
import { cleanText } from '../../../judge/base/text.ts';
import { NUMBER_LABEL } from './names.ts';

/** It stands where a date, a difficulty or the like was. */
export const GAP = '⁞';

const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?`;
const YEAR = String.raw`(?:,? ?20[0-3]\d\b|-\d\d\b)`;
const NOT_YET =
  'wrong answer|(?:time|memory|output) limit exceeded|(?:runtime|compile) error|attempted|unsolved|not (?:solved|started|done|yet)|to[ -]?do|in progress|解答错误|尝试过';

const ASIDES = [
  String.raw`\d{1,4}[-./]\d\d?[-./]\d{1,4}(?:T[\d:.]+Z?)?\b|\d\d?/\d{1,4}\b|(?:\d{4}年)?\d\d?月\d\d?日`,
  String.raw`${MONTH} \d\d?(?:st|nd|rd|th)?\b${YEAR}?|\d\d?(?:st|nd|rd|th)?[ -]${MONTH}(?:-20\d\d|${YEAR})?|${MONTH}${YEAR}`,
  String.raw`\d\d?:\d\d(?::\d\d)?\b(?: ?[ap]m\b)?|\d{1,3}(?:[.,]\d{1,6})? ?%`,
  String.raw`(?:\d{1,4}|an?) ?(?:ms|mb|sec(?:ond)?s?|min(?:ute)?s?|h(?:ou)?rs?|days?|weeks?|months?|years?)\b(?: ago)?`,
  String.raw`(?:day|week) ?\d{1,3}\b|(?:today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tue|wed|thu|fri|sat|sun)\b`,
  String.raw`(?:${NOT_YET}|easy|medium|med|hard|accepted|solved|done|简单|中等|困难|通过)(?![a-z])\.?`,
];

const ADDRESS_OR_ASIDE = new RegExp(
  String.raw`(https?://[^\s,;|)]+)|(?<![\w-])(?:${ASIDES.join('|')})`,
  'gi',
);
const SAYS_UNSOLVED = new RegExp(
  String.raw`(?<![\w-])(?:${NOT_YET})(?![\w-])|^[\s>*+\d.|-]*(?:\[ \]|[☐⬜]|false\b)`,
  'i',
);
const NUMBERS = new RegExp(String.raw`^(?:${NUMBER_LABEL}\d{1,4}(?:\.?$| (?:and )?))+$`, 'i');

/** No title is longer, and so the work on a cell is bounded. */
const CELL_LENGTH = 400;

export interface Cell {
  /** As it was written, for its links. */
  raw: string;
  text: string;
  /** Only if it holds nothing else. */
  numbers: number[];
  hasWords: boolean;
}

export interface Line {
  text: string;
  cells: Cell[];
  /** Tabs or bars part its cells, or one of them is a date or the like. */
  isRow: boolean;
  isHeading: boolean;
  isUnsolved: boolean;
  /** It has only dates, difficulties and the like. */
  isAside: boolean;
}

const plain = (text: string): string =>
  text
    .replace(/\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g, '$1')
    .replace(/<\/?[a-z][^<>]*>|https?:\/\/\S+|[*`"“”]/gi, '')
    .replace(/^[\s>+•◦–-]*(#+\s)?(\[[ x]\])?/i, '')
    .replace(/[^\S\t]+/g, ' ')
    .trim();

function cellOf(raw: string): Cell {
  const text = plain(raw).slice(0, CELL_LENGTH);
  const bare = text
    // A spreadsheet may write 1,143 or 200.0.
    .replace(/^(\d)[,.](\d{3})$|^(\d+)\.0+$/, '$1$2$3')
    .replace(/^\d+(?:[.):]| [-–]) (?=\W*(?:lc|leetcode)?\W*\d)/i, '')
    .replace(/[^\p{L}\d#./+-]+| [-–] /giu, ' ')
    .replace(/^[ -]+|[ -]+$/g, '')
    .replace(/ +/g, ' ');
  const numbers = NUMBERS.test(bare) ? bare.match(/\d+/g)!.map(Number) : [];
  return { raw, text, numbers, hasWords: numbers.length === 0 && /\p{L}/u.test(text) };
}

function split(line: string): string[] {
  if (line.includes('\t')) return line.split('\t');
  if (line.includes('|')) return line.replace(/^\s*\|/, '').split('|');
  if (/^[\d ]+$/.test(line)) return line.trim().split(/ +/);
  // "Graphs: 200, 133" has a label. "Submissions: 3" has a count.
  return line
    .replace(/^[^:\d]+: ?(?=\d+, ?\d)/, '')
    .replace(/"[^"]*"|\[[^[\]]*\]\(|\([^()]*\)|[,;、]/g, (found) =>
      found.length > 1 ? found : '\t',
    )
    .split('\t');
}

function lineOf(written: string): Line {
  const line = written
    .normalize('NFKC')
    .replace(/[^\S\t]+/g, ' ')
    .replace(/^ *(\d+[.)]|[•◦*-])\t/, '$1 ');
  const cells = split(line.replace(ADDRESS_OR_ASIDE, (_, address) => address ?? GAP)).map(cellOf);
  const isGap = ({ raw, text }: Cell) => text.includes(GAP) && !/[\p{L}\d]/u.test(raw);
  return {
    text: (plain(line) || line)
      .slice(0, CELL_LENGTH)
      .replace(/^[\s|]+|[\s|]+$/g, '')
      .replace(/\t/g, ' · '),
    cells,
    isRow: cells.length > 1 && (/[\t|]/.test(line) || cells.some(isGap)),
    isHeading: /^#+ /.test(line),
    isUnsolved: SAYS_UNSOLVED.test(line),
    isAside: cells.some(isGap) && cells.every(({ raw }) => !/[\p{L}\d]/u.test(raw)),
  };
}

export const linesOf = (text: string): Line[] =>
  cleanText(text)
    .split('\n')
    .filter((line) => /[\p{L}\d]/u.test(line))
    .map(lineOf);
