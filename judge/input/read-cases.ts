import { Refusal } from '../fault.ts';
import type { Json } from '../json.ts';
import { CASE_COUNT_LIMIT, INPUT_LIMIT, MB } from '../limits.ts';
import type { Definition } from '../problem.ts';
import { check } from '../shapes/shape.ts';
import { checkArgs } from '../signature.ts';
import { clip, exceedsBytes, numeral } from '../text.ts';
import { scan, type Token } from './scan.ts';

/** `claimed` is the answer that a pasted example gave. */
export type ReadCase = { args: Json[]; claimed?: Json } | { error: string };

type ValueToken = Extract<Token, { kind: 'value' | 'unreadable' }>;

/** One case's worth of tokens, not yet checked. */
interface Draft {
  line: number;
  values: Map<string, ValueToken>;
  claimed?: Json;
  error?: string;
}

/** Reads cases as people type and paste them. A bad case does not spoil those after it. */
export function readCases(definition: Definition, text: string): ReadCase[] {
  if (exceedsBytes(text, INPUT_LIMIT)) {
    throw new Refusal(`The input is larger than the limit of ${INPUT_LIMIT / MB} MB.`);
  }
  return group(Object.keys(definition.params), scan(text)).map((draft) =>
    finish(definition, draft),
  );
}

function group(names: string[], tokens: Iterable<Token>): Draft[] {
  const drafts: Draft[] = [];
  let open: Draft | undefined;
  let label: Extract<Token, { kind: 'name' | 'output' }> | undefined;

  function draftFor(name: string | undefined, line: number): Draft {
    if (!open || open.values.size === names.length || (name && open.values.has(name))) {
      open = { line, values: new Map() };
      if (drafts.push(open) > CASE_COUNT_LIMIT) {
        throw new Refusal(
          `The input has more than the limit of ${numeral(CASE_COUNT_LIMIT)} cases.`,
        );
      }
    }
    return open;
  }

  function dropLabel(): void {
    if (label?.kind !== 'name') return;
    draftFor(label.name, label.line).error ??= `Line ${label.line}: ${label.name} has no value.`;
  }

  for (const token of tokens) {
    if (token.kind !== 'value' && token.kind !== 'unreadable') {
      dropLabel();
      label = token.kind === 'boundary' ? undefined : token;
      if (token.kind !== 'name') open = undefined;
      continue;
    }
    if (label?.kind === 'output') {
      if (token.kind === 'value' && drafts.length > 0) drafts.at(-1)!.claimed = token.value;
    } else {
      const given = label?.name;
      const known = names.find((name) => name.toLowerCase() === given?.toLowerCase());
      const draft = draftFor(known, label?.line ?? token.line);
      if (given && !known) {
        const wanted = `The parameters are ${names.join(', ')}.`;
        draft.error ??= `Line ${label!.line}: ${clip(given, 40)} is no parameter. ${wanted}`;
      }
      draft.values.set(known ?? names.find((name) => !draft.values.has(name))!, token);
    }
    label = undefined;
  }
  dropLabel();
  return drafts;
}

function finish(definition: Definition, draft: Draft): ReadCase {
  if (draft.error) return { error: draft.error };
  const args: Json[] = [];
  for (const [name, token] of draft.values) {
    if (token.kind === 'unreadable') {
      return { error: `Line ${token.line}: ${name} cannot be read: ${token.reason}.` };
    }
    const complaint = check(definition.params[name], token.value, name);
    if (complaint) return { error: `Line ${token.line}: ${complaint}` };
  }
  for (const name of Object.keys(definition.params)) {
    const token = draft.values.get(name);
    if (token?.kind !== 'value') return { error: `Line ${draft.line}: this case has no ${name}.` };
    args.push(token.value);
  }
  const complaint = checkArgs(definition, args);
  return complaint
    ? { error: `Line ${draft.line}: ${complaint}` }
    : { args, claimed: draft.claimed };
}
