import type { Json } from './json.ts';
import type { Language } from './language.ts';
import type { Definition } from './problem.ts';
import { checkEach } from './shapes/kind.ts';
import { check, describe, typeName } from './shapes/shape.ts';
import { clip } from './text.ts';

const plain = (markdown: string): string => markdown.replaceAll('`', '');

/** The first rule that `args` break, as a sentence. */
export function checkArgs({ params, rules = [] }: Definition, args: unknown[]): string | undefined {
  return (
    checkEach(Object.entries(params), ([name, shape], i) => check(shape, args[i], name)) ??
    checkEach(rules, (rule) =>
      rule.holds(...(args as Json[])) ? undefined : `This rule is broken: ${plain(rule.text)}`,
    )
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

/** Markdown sentences. */
export const constraintsOf = ({ params, rules = [], promises = [] }: Definition): string[] => [
  ...Object.entries(params).flatMap(([name, shape]) => describe(shape, name)),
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

/** On one line, with each long value cut short so that it hides no other. */
export const showArgsBriefly = (definition: Definition, args: Json[]): string =>
  showArgs(definition, args)
    .split('\n')
    .map((line) => clip(line, 70))
    .join(', ');
