/** Recognises the parts of a statement that was copied from a judge's page. All of it is shown for correction. */
import type { Json } from '../../base/json.ts';
import { cleanText, clip } from '../../base/text.ts';
import { signatureOfStarter } from '../../languages/starter-signature.ts';
import { DIFFICULTIES } from '../../problem/listing.ts';
import { parseLiteral } from '../../problem/typed/literal.ts';
import { newProblem, type OwnProblem } from '../format.ts';
import { SEVERAL_ANSWERS } from './notes.ts';

const heading = (words: string) =>
  new RegExp(`^[#*\\s]*(?:${words})[*\\s]*(?::[*\\s]*(.*)|(?:copy)?\\s*)$`, 'i');

const SAMPLE = String.raw`(?:sample|example) +`;
const NUMBER = String.raw`(?: *#?\d+)?`;
const INPUT = heading(`(?:${SAMPLE})?input${NUMBER}`);
const OUTPUT = heading(`(?:${SAMPLE})?output${NUMBER}`);
const EXAMPLES = heading(`(?:example|sample)s?(?: tests?)?${NUMBER}`);
const AFTERWARDS = heading(
  `notes?|explanation${NUMBER}|constraints|follow.?up|scoring|hints?|subtasks`,
);
const CONSTRAINTS = heading('constraints');

/** What a page has around its statement. */
const FURNITURE =
  /^(copy|problem statement|solved|attempted|topics|companies|hint|premium lock icon|easy|medium|hard|(time|memory) limit.*|[\d.]+ (seconds?|megabytes)|(input|output)?standard (input|output))$/i;

const SENTENCE = /^[A-Z][a-z]* (\S+ )+\S+[.:]$/;

const ALLOWS_SEVERAL =
  /\b(print|output|return) any\b(?! order)|\bany (of them|one of them|valid \w+|such \w+) (will|would|is|can|may)\b/i;

interface Parts {
  story: string[];
  examples: { input: string[]; output: string[] }[];
  constraints: string[];
}

function partsOf(lines: string[]): Parts {
  const parts: Parts = { story: [], examples: [], constraints: [] };
  // Before the examples, "Input" heads the description of the format.
  const first = lines.findIndex(
    (line) => EXAMPLES.test(line) || (INPUT.test(line) && /sample|example|=/i.test(line)),
  );
  let into = parts.story;
  for (const [at, line] of lines.entries()) {
    const [input, output] = [INPUT, OUTPUT].map((pattern) =>
      first >= 0 && at >= first ? pattern.exec(line) : null,
    );
    const example = parts.examples.at(-1);
    if (input) parts.examples.push({ input: (into = input[1] ? [input[1]] : []), output: [] });
    else if (output && example) into = example.output = output[1] ? [output[1]] : [];
    else if (CONSTRAINTS.test(line) && first >= 0 && at > first) into = parts.constraints;
    else if (AFTERWARDS.test(line) && into !== parts.story)
      (into = parts.story).push(
        '',
        line.replace(/^explanation(?= *:)/i, `Example ${parts.examples.length}`),
      );
    else if (EXAMPLES.test(line) || /^(copy|```\w*)$/i.test(line.trim()))
      into = EXAMPLES.test(line) ? parts.story : into;
    // Words after an output's blank line explain it.
    else if (line.trim() === '' && into === example?.output && into.length > 0) into = parts.story;
    else if (into === example?.output && SENTENCE.test(line) && !SENTENCE.test(into[0] ?? line))
      (into = parts.story).push('', line);
    else into.push(line);
  }
  return parts;
}

function typeOf(values: Json[]): string {
  const known = values.filter((value) => value !== null);
  if (known.some(Array.isArray)) return `${typeOf(known.flat() as Json[])}[]`;
  if (known.some((value) => typeof value === 'string')) return 'string';
  if (known.some((value) => typeof value === 'boolean')) return 'boolean';
  return known.every(Number.isInteger) ? 'int' : 'float';
}

const valuesOf = (texts: string[]): Json[] =>
  texts
    .map((text) => parseLiteral(text.trim().replace(/,$/, '')))
    .flatMap((read) => (read.kind === 'value' ? [read.value] : []));

/** With no starter, examples such as `nums = [1, 2], k = 3` tell the signature. */
function signatureOfExamples(examples: OwnProblem['examples']): string {
  const split = examples.map(({ input }) => input.split(/(?:^|,|\n)\s*([a-z]\w*) *= */i));
  if (!split[0] || split[0].length < 3 || split[0][0] !== '') return '';
  const params = split[0].flatMap((name, at) => {
    if (at % 2 === 0) return [];
    const nodes = { root: 'TreeNode', head: 'ListNode' }[name as 'root'];
    return `${name}: ${typeof nodes === 'string' ? nodes : typeOf(valuesOf(split.map((pieces) => pieces[at + 1] ?? '')))}`;
  });
  return `solve(${params.join(', ')}): ${typeOf(valuesOf(examples.map(({ output }) => output)))}`;
}

/** Copying flattens a superscript, so 10⁴ comes as 104. */
const withPowers = (limit: string): string =>
  limit.replace(/\b10([3-9]|1[0-8])\b/g, '10^$1').replace(/\b2(3[12]|63)\b/g, '2^$1');

/** A copy of rendered maths breaks its line after each formula, and flattens the powers in its bounds. */
const rejoined = (lines: string[]): string[] =>
  lines
    .join('\n')
    .replace(/(?<=[^\n.:])\n(?=[),.])/g, '')
    .replace(/(?<=[^\n.:] \S+)\n(?= ?[(—]| [a-z])/g, ' ')
    .replace(/(?<=[≤⋅×] ?)10\n?([3-9]|1[0-8])\b/g, '10^$1')
    .split('\n');

/** A starter with no types still gives the function's name. */
function signatureOf(
  starter: string,
  examples: OwnProblem['examples'],
  hasFractions: boolean,
): string {
  const [declared, inferred] = [
    signatureOfStarter(starter, hasFractions),
    signatureOfExamples(examples),
  ];
  const [, name] = /^(\w+)\(/.exec(declared ?? '') ?? [];
  const hasTypes = /@param|\([^)]*:/.test(starter);
  return name && inferred && !hasTypes ? inferred.replace('solve', name) : (declared ?? inferred);
}

export function readPasted(pasted: string, starter: string): OwnProblem {
  const text = cleanText(pasted).replaceAll('\u00a0', ' ').trim();
  const [first = '', ...rest] = text.split('\n').map((line) => line.trimEnd());
  const hasTitle = first.length <= 100 && !/[.:]$/.test(first);
  const { story, examples: found, constraints } = partsOf(hasTitle ? rest : [first, ...rest]);
  const examples = found
    .filter(({ output }) => output.length > 0)
    .slice(0, 100)
    .map(({ input, output }) => ({
      input: input.join('\n').replace(/^\n+/, '').trimEnd(),
      output: output.join('\n').trim(),
    }));

  const hasFractions = examples.some(({ output }) => /\d\.\d/.test(output));
  const signature = signatureOf(starter, examples, hasFractions);
  const limits = constraints.filter((line) => line.trim()).map((line) => withPowers(line.trim()));
  const [, amount, unit] = /time limit\D{0,20}([\d.]+) *(ms|s)/i.exec(text) ?? [];
  const isFurniture = (line: string, at: number) =>
    FURNITURE.test(line.trim()) ||
    (/^(input|output)$/i.test(line) && /^standard/.test(story[at + 1] ?? ''));
  const prose = rejoined(story.filter((line, at) => !isFurniture(line, at)))
    .filter((line) => line.trim())
    .map((line) =>
      /^(input|output|notes?|constraints|interaction):?$/i.test(line)
        ? `## ${line.replace(':', '')}`
        : line.trim().replace(/[<*_]/g, '\\$&'),
    );
  const title = (hasTitle && first.replace(/^#+ *| +(\/|Editorial)$/g, '')) || 'Untitled';
  return newProblem(`pasted ${title} ${examples[0]?.input}`, {
    title: clip(title, 190),
    difficulty: DIFFICULTIES.find((level) =>
      rest.slice(0, 6).some((line) => line.toLowerCase() === level),
    ),
    statement: [
      ...prose,
      ...(limits.length > 0
        ? [
            '## Constraints as given',
            limits.map((line) => `- \`${line.replaceAll('`', '')}\``).join('\n'),
          ]
        : []),
    ]
      .join('\n\n')
      .slice(0, 500_000),
    signature: signature.slice(0, 5000),
    limits: signature ? limits.join('\n').slice(0, 5000) : '',
    seconds: Number(amount) / (unit === 'ms' ? 1000 : 1) || undefined,
    flags: !signature && hasFractions ? ['float_tolerance', '1e-6'] : [],
    isAnyOrder: !!signature && /in any order/i.test(text),
    obstacle: ALLOWS_SEVERAL.test(text) ? { kind: 'checker', text: SEVERAL_ANSWERS } : undefined,
    examples,
  });
}
