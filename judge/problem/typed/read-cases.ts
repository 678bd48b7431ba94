import { Refusal } from '../../base/fault.ts';
import type { Json } from '../../base/json.ts';
import { INPUT_LIMIT, MB } from '../../base/limits.ts';
import { cleanText, exceedsBytes } from '../../base/text.ts';
import { checkShapes } from '../arguments.ts';
import { type Calling, fieldsOf } from '../calling.ts';
import { check } from '../shapes/dispatch.ts';
import { stdioArgs, takeSetting } from './case-setting.ts';
import { type Draft, group } from './group.ts';
import { readLaidOut } from './laid-out.ts';
import { offsetOf } from './literal.ts';
import { scan } from './scan.ts';

export interface RefusedCase {
  kind: 'refused';
  error: string;
}

/** A case whose values have the right shapes. The problem's own rules are yet to be checked. */
export interface ReadCase {
  kind: 'read';
  args: Json[];
  /** The answer that a pasted example gave. */
  claimed?: Json;
  /** Why that answer could not be read. */
  note?: string;
  /** Puts the right line to a complaint. */
  refuse(complaint: string): RefusedCase;
}

const refused = (error: string): RefusedCase => ({ kind: 'refused', error });

/** Reads cases as people type and paste them. A bad case does not spoil those after it. */
export function readCases(calling: Calling, text: string): (ReadCase | RefusedCase)[] {
  if (exceedsBytes(text, INPUT_LIMIT)) {
    throw new Refusal(`The input is larger than the limit of ${INPUT_LIMIT / MB} MB.`);
  }
  if (calling.kind === 'stdio') {
    if (!calling.layout) return [readWhole(cleanText(text))];
    return readLaidOut(calling.layout, cleanText(text)).map((one) =>
      one.kind === 'read'
        ? { kind: 'read', args: [one.input], claimed: one.claimed, refuse: refused }
        : one,
    );
  }
  const names = Object.keys(fieldsOf(calling));
  return group(names, scan(text, names)).map((draft) => finish(calling, draft));
}

/** All the text is the input, up to a line `Output:`. */
function readWhole(whole: string): ReadCase {
  const [setting, text] = takeSetting(whole);
  const [, input = text, output] =
    /^(?:Input: *\n)?([^]*\n|)Output:[ \t]*\n?([^]*)$/.exec(text) ?? [];
  return { kind: 'read', args: stdioArgs(input, setting), claimed: output, refuse: refused };
}

function finish(calling: Calling, draft: Draft): ReadCase | RefusedCase {
  if (draft.error) return refused(draft.error);
  const fields = fieldsOf(calling);
  const refuse = (complaint: string, line = draft.line) =>
    refused(`Line ${lineOfItem(draft, complaint) ?? line}: ${complaint}`);
  const args: Json[] = [];
  for (const [name, token] of draft.values) {
    if (token.kind === 'unreadable') {
      return refused(`Line ${token.line}: ${name} cannot be read: ${token.reason}.`);
    }
    const complaint = check(fields[name], token.value, name);
    if (complaint) return refuse(complaint, token.line);
  }
  for (const name of Object.keys(fields)) {
    const token = draft.values.get(name);
    if (token?.kind !== 'value') return refused(`Line ${draft.line}: this case has no ${name}.`);
    args.push(token.value);
  }
  const complaint = checkShapes(calling, args);
  if (complaint) return refuse(complaint);

  const { output } = draft;
  if (output?.kind !== 'unreadable') return { kind: 'read', args, refuse, claimed: output?.value };
  const note = `The output on line ${output.line} was not compared: ${output.reason}.`;
  return { kind: 'read', args, refuse, note };
}

/** The line of the first item, such as `grid[2][0]`, that a complaint names. */
function lineOfItem({ values }: Draft, complaint: string): number | undefined {
  const [, name, indexes] = /(\w+)((?:\[\d+\])+)/.exec(complaint) ?? [];
  const token = values.get(name);
  if (token?.kind !== 'value') return undefined;
  const offset = offsetOf(token.source, indexes.match(/\d+/g)!.map(Number));
  return token.line + token.source.slice(0, offset).split('\n').length - 1;
}
