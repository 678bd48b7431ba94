/** A statement's Markdown as plain words and maths, by section. */
import { withPowers } from '../../import/paste/flattened.ts';
import { plainMaths, rewritten } from '../spelling.ts';

export type Sections = Record<'story' | 'input' | 'output' | 'constraints', string[]>;

const MARKUP: Parameters<typeof rewritten>[1] = [
  [/(?<!\\)\*([A-Za-z]+)\*/g, '$1'],
  [/(?<!\\)\*\*|(?<!\S)\*(?=[A-Za-z])|(?<=[A-Za-z.])\*(?![\w(])|<\/?(?:code|br|b|em)>/g, ''],
  [/<sub>(.*?)<\/sub>/g, '_{$1}'],
  [/<sup>(.*?)<\/sup>/g, '^{$1}'],
  [/['"‘“«]?`([^`]*)`['"’”»]?/g, "'$1'"],
  [/["‘’“”«»]/g, "'"],
  [/\\([^\w\s])|\\(_)/g, '$1$2'],
  [/&#x20;|^> ?/g, ' '],
];

const plainOf = (line: string): string =>
  plainMaths(
    line
      .split(/((?<!\\)\$+[^$]+\$+)/)
      .map((piece, at) => (at % 2 ? piece.replaceAll('$', '') : rewritten(piece, MARKUP)))
      .join(''),
  ).trim();

const HEADINGS: [keyof Sections, RegExp][] = [
  ['input', /^input(?: (?:format|specification|description))?:?(?: \(.*\))?:?$/i],
  ['output', /^output(?: (?:format|specification|description))?:?(?: \(.*\))?:?$/i],
  ['constraints', /^(?:constraints?|limits):?$/i],
  ['story', /^(?:problem(?: statement)?|statement|description):?$/i],
];

/** What stands under any other heading, such as notes and subtasks, is left out. */
export function sectionsOf(markdown: string): Sections {
  const sections: Sections = { story: [], input: [], output: [], constraints: [] };
  let lines = sections.story;
  const isFlattened = !/\$|<sup>/.test(markdown);
  for (const line of markdown.split(/\r?\n/)) {
    const text = plainOf(line.slice(0, 2000).replace(/^#+ /, ''));
    const [name] = HEADINGS.find(([, heading]) => heading.test(text)) ?? [];
    if (name) lines = sections[name];
    else if (
      /^#+ |^(?:scoring|examples?|notes?):?$/i.test(line) &&
      (lines !== sections.story || lines.length > 0)
    )
      lines = [];
    else if (text && !text.startsWith('```')) lines.push(isFlattened ? withPowers(text) : text);
  }
  return sections;
}

const BULLET = /^[-*•] +/;
const OPENING = /^(?=(?:The|Each|Next|Then|Second|Third|It)\b)/;

const OF_SOME_TESTS =
  /\b(?:pretests|subtasks?|test groups?)\b|\d ?% of (?:the )?(?:tests|test cases|points)/i;

/** Lines are joined first, since plain text is often wrapped. An item of a list is a sentence of its own. */
export const sentencesOf = (lines: string[]): string[] =>
  lines
    .map((line) => line.replace(BULLET, '\n').replace(OPENING, '\n'))
    .join(' ')
    .split(/\n|(?<!\b(?:i\. ?e|e\. ?g)\.|\.\.)(?<=[.?!])\s+(?=[A-Z(\d])/)
    .flatMap((sentence) => sentence.trim().slice(0, 600) || [])
    .filter((sentence) => !OF_SOME_TESTS.test(sentence));

const RELATION = /<|>|!=/;

/** A bracket that holds a limit, with the brackets within it. */
const BRACKET = /(?<![_^]|min ?|max ?)\(((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*)\)/g;

const OPERAND = String.raw`(?:-? ?\d[\d,.]*(?<![,.])(?:\^\d+)?(?: \* 10\^\d+)?|\|?[A-Za-z]+(?:_\w+|_\([^()]*\))?\|?)(?: ?[-+] ?\d+)?`;
const CHAIN = new RegExp(
  String.raw`(?<![\w'])${OPERAND}(?: (?:<=?|>=?|!=) ${OPERAND}(?:, ?${OPERAND}(?=(?:, ?${OPERAND})* <))*)+`,
  'g',
);

/** Old statements set a minus apart, and it would pass for the mark of a list. */
const signed = (text: string): string => text.replaceAll('$', '').trim().replace(/^- /, '-');

/** The comparisons that a sentence makes, and the sentence without those in brackets. */
export function comparisonsIn(sentence: string): {
  found: string[];
  bracketed: string[];
  rest: string;
} {
  const bracketed: string[] = [];
  const rest = sentence.replace(BRACKET, (whole, inner: string) =>
    RELATION.test(inner.replace(/'[^']*'/g, '')) || /^\|\w+\| ?=|^\w+ (?:is|=) \d+ or /.test(inner)
      ? (bracketed.push(signed(inner)), '')
      : whole,
  );
  const spaced = rest
    .replace(/ ?(<=?|>=?|!=) ?/g, ' $1 ')
    .replace(/ +/g, ' ')
    .replace(/ ([,.])(?!\.)/g, '$1');
  return {
    found: [...bracketed, ...(spaced.match(CHAIN) ?? []).map(signed)],
    bracketed,
    rest: spaced,
  };
}

export const withoutComparisons = (sentence: string): string =>
  comparisonsIn(sentence).rest.replace(CHAIN, '');
