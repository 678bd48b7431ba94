import type { Json } from '../base/json.ts';
import { clip } from '../base/text.ts';
import type { Language } from '../languages/language.ts';
import type { Definition, Rule } from './problem.ts';
import { checkEach } from './shapes/kind.ts';
import { check, describe, typeName } from './shapes/shape.ts';

const plain = (markdown: string): string => markdown.replaceAll('`', '');

function checkRule({ text, holds, culprit }: Rule, args: Json[]): string | undefined {
  if (holds(...args)) return undefined;
  const lead = culprit ? `${culprit(...args)}, which breaks a rule` : 'This rule is broken';
  return `${lead}: ${plain(text)}`;
}

/** The first rule that `args` break, as a sentence. */
export function checkArgs({ params, rules = [] }: Definition, args: unknown[]): string | undefined {
  return (
    checkEach(Object.entries(params), ([name, shape], i) => check(shape, args[i], name)) ??
    checkEach(rules, (rule) => checkRule(rule, args as Json[]))
  );
}

/** For valid `args`. */
export function checkPromises({ promises = [] }: Definition, args: Json[]): string | undefined {
  const broken = promises.find((promise) => !promise.holds(...args));
  return (
    broken && `No hidden case is like this one. They all keep a promise: ${plain(broken.text)}`
  );
}

/** Whether `args` could be a hidden case. */
export const isFair = (definition: Definition, args: Json[]): boolean =>
  !checkArgs(definition, args) && !checkPromises(definition, args);

/** Says once what is said of several names: "`a` is 0 or 1." and "`b` is 0 or 1." become one. */
function mergeAlike(sentences: string[]): string[] {
  const subjects = new Map<string, Set<string>>();
  for (const sentence of sentences) {
    const [, name, predicate] = /^(`[^`]+`)(.*)/s.exec(sentence) ?? ['', '', sentence];
    subjects.set(predicate, (subjects.get(predicate) ?? new Set<string>()).add(name));
  }
  return [...subjects].map(([predicate, names]) => {
    const list = new Intl.ListFormat('en-GB').format(names);
    return names.size > 1 ? `Each of ${list}${predicate}` : list + predicate;
  });
}

/** Markdown sentences. */
export const constraintsOf = ({ params, rules = [], promises = [] }: Definition): string[] => [
  ...mergeAlike(Object.entries(params).flatMap(([name, shape]) => describe(shape, name))),
  ...[...rules, ...promises].map(({ text }) => text),
];

export function starterOf(
  { functionName, params, returns }: Definition,
  language: Language,
): string {
  const typed = Object.entries(params).map(([name, shape]) => [name, typeName(shape)]);
  if (language === 'ts') {
    const list = typed.map(([name, type]) => `${name}: ${type}`).join(', ');
    return `function ${functionName}(${list}): ${returns} {\n  \n}\n`;
  }
  return [
    '/**',
    ...typed.map(([name, type]) => ` * @param {${type}} ${name}`),
    ` * @return {${returns}}`,
    ' */',
    `function ${functionName}(${Object.keys(params).join(', ')}) {\n  \n}\n`,
  ].join('\n');
}

/** Arguments as people write them, and as the case reader takes them back. */
export const showArgs = ({ params }: Definition, args: Json[]): string =>
  Object.keys(params)
    .map((name, i) => `${name} = ${JSON.stringify(args[i])}`)
    .join('\n');

/** The largest grid, in rows and in characters a row, that is written a row to a line. */
const STACKED = { rows: 9, width: 60 };

/** Like `showArgs`, but a small grid looks like one. */
export const layOutArgs = ({ params }: Definition, args: Json[]): string =>
  Object.entries(params)
    .map(([name, { kind }], i) => {
      const [lead, value] = [`${name} = `, args[i] as Json[]];
      const isStacked =
        kind === 'grid' &&
        value.length <= STACKED.rows &&
        JSON.stringify(value[0]).length <= STACKED.width;
      if (!isStacked) return lead + JSON.stringify(value);
      const rows = value.map((row) => JSON.stringify(row));
      return `${lead}[${rows.join(`,\n${' '.repeat(lead.length + 1)}`)}]`;
    })
    .join('\n');

/** On one line, with each long value cut short so that it hides no other. */
export const showArgsBriefly = (definition: Definition, args: Json[]): string =>
  showArgs(definition, args)
    .split('\n')
    .map((line) => clip(line, 70))
    .join(', ');
