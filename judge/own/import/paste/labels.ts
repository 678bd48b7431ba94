/** The words that head the parts of a statement. */

export interface Label {
  name: 'samples' | 'input' | 'output' | 'example' | 'explanation' | 'constraints' | 'other';
  /** It says "sample" or "example", so it heads no description of the format. */
  isOfSample: boolean;
  /** What follows on its line. */
  rest: string;
}

const SAMPLE = '(?:sample|example) +';
/** USACO's headings go on with such as `(file cow.in)`. */
const FILE = String.raw`:? \((?:file|input|print|std|standard)[^()]{0,60}\)`;
const NUMBER = String.raw`(?: *#?\d+)?`;

const WORDS: [Label['name'], string][] = [
  // Kattis, as plain text: the two heads of a table's row.
  ['samples', String.raw`sample input${NUMBER}\s+(?:copy\s+)?sample output`],
  [
    'other',
    `(?:in|out)put(?: format| details)?${FILE}|(?:in|out)put (?:format|details)|problem credits`,
  ],
  ['input', `${SAMPLE}input${FILE}|(?:${SAMPLE})?input|入力例`],
  ['output', `${SAMPLE}output${FILE}|(?:${SAMPLE}|expected )?output|出力例`],
  ['example', '(?:example|sample)s?(?: tests?)?'],
  ['explanation', 'explanations?(?: (?:of|for) (?:the )?(?:sample|example)s?)?'],
  ['constraints', 'constraints?|制約'],
  ['other', 'notes?|follow.?up|scoring|hints?|subtasks|interaction|custom judge|入力|出力'],
];

const PATTERNS = WORDS.map(
  ([name, words]) =>
    [
      name,
      new RegExp(`^(${words})${NUMBER} *(?:[:：]\\s*(?:copy$)?([^]*)|(?:copy *)*)$`, 'i'),
    ] as const,
);

/** Older statements leave out the colon. */
const WITHOUT_COLON = /^(Input|Output) +((?:\w+ ?= ?)?[["\d][^]*)$/;

export function labelOf(line: string): Label | undefined {
  const text = line.trim();
  for (const [name, pattern] of PATTERNS) {
    const [, words, rest = ''] = pattern.exec(text) ?? [];
    if (words) return { name, rest, isOfSample: /sample|example|例/i.test(words) };
  }
  const [, name, rest] = WITHOUT_COLON.exec(text) ?? [];
  if (name && !isProse(rest))
    return { name: name === 'Input' ? 'input' : 'output', rest, isOfSample: false };
}

/** Several words in a row, outside quotes. */
export const isProse = (text: string): boolean =>
  /(?:\b[A-Za-z][a-z]*,? ){3}[a-z]|^[A-Z][a-z]* [a-z].*[.:]$|[ぁ-ん]/.test(
    text
      .slice(0, 500)
      .replace(/"[^"]*"?/g, '')
      .trim(),
  );
