/** Conditions on several parameters at once, and the refusals that they give. */
import type { Json } from '../base/json.ts';
import { checkShapes } from './arguments.ts';
import type { Definition, Rule } from './definition.ts';
import type { Validity } from './oracle.ts';
import { checkEach } from './shapes/kind.ts';

const plain = (markdown: string): string => markdown.replaceAll('`', '');

function checkRule({ text, holds, culprit }: Rule, args: Json[]): string | undefined {
  if (holds(...args)) return undefined;
  const lead = culprit ? `${culprit(...args)}, which breaks a rule` : 'The case breaks a rule';
  return `${lead}: ${plain(text)}`;
}

export function validate(
  { calling, rules = [], promises = [] }: Definition,
  args: Json[],
): Validity {
  const why = checkShapes(calling, args) ?? checkEach(rules, (rule) => checkRule(rule, args));
  if (why) return { kind: 'invalid', why };
  const broken = promises.find((promise) => !promise.holds(...args));
  if (!broken) return { kind: 'fair' };
  const promise = plain(broken.text);
  return {
    kind: 'unfair',
    why: `No hidden case is like this one. The problem promises: ${promise}`,
  };
}

/** Whether `args` could be a hidden case. */
export const isFair = (definition: Definition, args: Json[]): boolean =>
  validate(definition, args).kind === 'fair';

/** A rule that holds unless `culprit` finds something, so that a refusal can name the item. */
export const ruleOut = <Args extends Json[]>(
  text: string,
  culprit: (...args: Args) => string | undefined,
): Rule<Args> => ({ text, culprit, holds: (...args) => culprit(...args) === undefined });

/** Such as `flights[3] is [2,2,40]`. */
export function findItem<T>(
  name: string,
  items: T[],
  isFaulty: (item: T) => boolean,
): string | undefined {
  const at = items.findIndex(isFaulty);
  return at < 0 ? undefined : `${name}[${at}] is ${JSON.stringify(items[at])}`;
}

export function findCell<T>(
  name: string,
  rows: T[][],
  isFaulty: (cell: T) => boolean,
): string | undefined {
  const r = rows.findIndex((row) => row.some(isFaulty));
  return r < 0 ? undefined : findItem(`${name}[${r}]`, rows[r], isFaulty);
}
