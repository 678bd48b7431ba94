/** The letters and the length of a word in the input, from the sentences that describe it. */
import { readAlphabet } from '../../limits/alphabet.ts';
import { withQuotedLetters } from '../conditions.ts';

export const TERM = String.raw`(?:[A-Za-z](?:_\w)?(?: ?[-+] ?\d+)?|\d+)`;

const LEAD = new RegExp(
  String.raw`(?:consist\w*|composed|contain\w*|made up|has|string|word|each(?: character| letter| cell| symbol| of (?:them|which))?(?: of the \w+| in the \w+)? is)(?: only)?(?: of)?(?: only| exactly| either)?(?: (?:the|${TERM})(?= [a-z]{3}))? `,
  'gi',
);
const END =
  /(?<![.'])\.(?: |$)|(?<=\S')\.(?: |$)|:(?! ')| [—–-] |,? (?:of length|with|where|denot|represent|describ|which|that|only\b|and (?:has|its|is|the)\b)|, the /;

/** As a limit words it, after "consists of". */
export function lettersIn(sentence: string): string | undefined {
  if (/\bbinary string|\bbit string|\bzero(?:e?s)? and ones/i.test(sentence)) return "'0' and '1'";
  const text = sentence.replace(/ \([^()']*\)/g, '');
  const starts = [...text.matchAll(LEAD)].map(({ index, 0: lead }) => index + lead.length);
  return starts
    .map((start) => text.slice(start).split(END)[0].replace(/,$/, ''))
    .filter((letters) =>
      /'|case|English|Latin|small|capital|digits|\w ?(?:[-–]|\.\.\.) ?\w|[01] (?:and|or) [01]/.test(
        letters,
      ),
    )
    .map(withQuotedLetters)
    .find((letters) => (readAlphabet(letters)?.length ?? 0) > 1);
}

/** A grid's cells are often explained one by one. */
export function quotedIn(sentences: string[]): string | undefined {
  const quoted = new Set(sentences.join(' ').match(/'[^\s']'/g));
  const isOpen = sentences.some((one) => /\b(?:letters?|digits?)\b/.test(one));
  return quoted.size > 1 && !isOpen ? [...quoted].join(', ') : undefined;
}

const LENGTH = new RegExp(
  String.raw`\bof (?:length|size) (?:exactly )?(${TERM})(?![\w^]| \*)|(?<!most |least |than |to |exceed |[\w^*] ?[*^])\b(${TERM}) (?:(?:lower|upper)case |English |Latin |small |capital )*(?:characters|letters|symbols|digits)`,
);

const LONGEST =
  /\b(?:length|contains?|consists? of|has|is)(?: is| of)? (?:at most|(?:no|not) (?:more|greater|longer) than|(?:does not|doesn't) exceed|not exceeding) (\d[\d^,]*(?: \* 10\^\d+)?)(?<!,)/;

export const longestIn = (sentence: string): string | undefined =>
  /\b(?:sum|total)\b/.test(sentence) || !/\b(?:length|characters|letters|symbols)\b/.test(sentence)
    ? undefined
    : LONGEST.exec(sentence)?.[1];

export const lengthIn = (sentence: string): string | undefined =>
  LENGTH.exec(sentence)
    ?.slice(1)
    .find((term) => term && term !== 'a')
    ?.replace(/_\w/, '');
