import { Refusal } from '../../base/fault.ts';
import type { Json } from '../../base/json.ts';
import { INPUT_LIMIT, MB } from '../../base/limits.ts';
import { exceedsBytes } from '../../base/text.ts';
import type { Definition } from '../problem.ts';
import { check } from '../shapes/shape.ts';
import { checkArgs } from '../signature.ts';
import { type Draft, group } from './group.ts';
import { offsetOf } from './literal.ts';
import { scan } from './scan.ts';

/** `claimed` is the answer that a pasted example gave, and `note` says why it could not be read. */
export type ReadCase = { args: Json[]; claimed?: Json; note?: string } | { error: string };

/** Reads cases as people type and paste them. A bad case does not spoil those after it. */
export function readCases(definition: Definition, text: string): ReadCase[] {
  if (exceedsBytes(text, INPUT_LIMIT)) {
    throw new Refusal(`The input is larger than the limit of ${INPUT_LIMIT / MB} MB.`);
  }
  const names = Object.keys(definition.params);
  return group(names, scan(text, names)).map((draft) => finish(definition, draft));
}

function finish(definition: Definition, draft: Draft): ReadCase {
  if (draft.error) return { error: draft.error };
  const refuse = (complaint: string, line: number) => ({
    error: `Line ${lineOfItem(draft, complaint) ?? line}: ${complaint}`,
  });
  const args: Json[] = [];
  for (const [name, token] of draft.values) {
    if (token.kind === 'unreadable') {
      return { error: `Line ${token.line}: ${name} cannot be read: ${token.reason}.` };
    }
    const complaint = check(definition.params[name], token.value, name);
    if (complaint) return refuse(complaint, token.line);
  }
  for (const name of Object.keys(definition.params)) {
    const token = draft.values.get(name);
    if (token?.kind !== 'value') return { error: `Line ${draft.line}: this case has no ${name}.` };
    args.push(token.value);
  }
  const complaint = checkArgs(definition, args);
  if (complaint) return refuse(complaint, draft.line);

  const { output } = draft;
  if (output?.kind !== 'unreadable') return { args, claimed: output?.value };
  return { args, note: `The output on line ${output.line} was not compared: ${output.reason}.` };
}

/** The line of the first item, such as `grid[2][0]`, that a complaint names. */
function lineOfItem({ values }: Draft, complaint: string): number | undefined {
  const [, name, indexes] = /(\w+)((?:\[\d+\])+)/.exec(complaint) ?? [];
  const token = values.get(name);
  if (token?.kind !== 'value') return undefined;
  const offset = offsetOf(token.source, indexes.match(/\d+/g)!.map(Number));
  return token.line + token.source.slice(0, offset).split('\n').length - 1;
}
