import { Refusal } from '../../base/fault.ts';
import { CASE_COUNT_LIMIT } from '../../base/limits.ts';
import { clip, numeral } from '../../base/text.ts';
import { sameName } from './prose.ts';
import type { Token } from './scan.ts';

type Of<Kind> = Extract<Token, { kind: Kind }>;
type Given = Of<'value' | 'unreadable'>;

/** One case's worth of tokens, not yet checked. */
export interface Draft {
  line: number;
  values: Map<string, Given>;
  output?: Given;
  error?: string;
}

/** Deals tokens out to cases, and within a case to the parameters `names`. */
export function group(names: string[], tokens: Iterable<Token>): Draft[] {
  const drafts: Draft[] = [];
  let open: Draft | undefined;
  let label: Of<'name' | 'output'> | undefined;
  /** The line on which the open case last got a value. */
  let lastLine = 0;

  function add(line: number): Draft {
    if (drafts.push({ line, values: new Map() }) > CASE_COUNT_LIMIT) {
      throw new Refusal(`The input has more than the limit of ${numeral(CASE_COUNT_LIMIT)} cases.`);
    }
    return drafts.at(-1)!;
  }

  const parameter = (given: string) => names.find((name) => sameName(name, given));
  const room = () => (open ? names.length - open.values.size : 0);

  function draftFor(name: string | undefined, line: number): Draft {
    if (!open || room() <= 0 || (name && open.values.has(name))) open = add(line);
    return open;
  }

  function blame(draft: Draft, line: number, complaint: string): void {
    draft.error ??= `Line ${line}: ${complaint}`;
  }

  function dropLabel(): void {
    if (label?.kind !== 'name') return;
    blame(draftFor(parameter(label.name), label.line), label.line, `${label.name} has no value.`);
  }

  function place(token: Given): void {
    if (label?.kind === 'output') {
      if (drafts.length > 0) drafts.at(-1)!.output = token;
    } else if (!label) {
      const { values } = draftFor(undefined, token.line);
      const next = names.find((name) => !values.has(name))!;
      values.set(next, token);
    } else {
      const { name, line } = label;
      const known = parameter(name);
      const draft = !known && open && line === lastLine ? open : draftFor(known, line);
      // An unknown name counts towards its case, but must not take the place of a known one.
      draft.values.set(known ?? name, token);
      const wanted = `The parameters are ${names.join(', ')}.`;
      if (!known) blame(draft, line, `${clip(name, 40)} is not a parameter. ${wanted}`);
    }
    label = undefined;
    lastLine = token.line;
  }

  /** `1,200` is two values only where they have no name, and complete a case that fills one line. */
  function placeGrouped({ source, line }: Of<'grouped'>): void {
    const parts = source.split(',');
    const wanted = room() <= 0 ? names.length : open?.line === line ? room() : 0;
    if (!label && parts.length > 1 && parts.length === wanted && !source.includes(',0')) {
      for (const part of parts) place({ kind: 'value', value: +part, source: part, line });
      return;
    }
    const digits = clip(source.replace(/[,. ]/g, ''), 20);
    const reason = `if ${clip(source, 20)} is one number, write ${digits}`;
    const other = source.includes('.')
      ? ''
      : '. If not, put a comma and a space between the values';
    place({ kind: 'unreadable', reason: reason + other, line });
  }

  /** What stands on a line of its own between two cases spoils neither. */
  function ownerOf({ line }: Of<'stray'>): Draft {
    if (label?.kind === 'name') return draftFor(parameter(label.name), label.line);
    return open && (room() > 0 || line === lastLine) ? open : add(line);
  }

  for (const token of tokens) {
    if (token.kind === 'value' || token.kind === 'unreadable') place(token);
    else if (token.kind === 'grouped') placeGrouped(token);
    else if (token.kind === 'stray') blame(ownerOf(token), token.line, token.complaint);
    else {
      dropLabel();
      label = token.kind === 'boundary' ? undefined : token;
      if (token.kind !== 'name') open = undefined;
    }
  }
  dropLabel();
  return drafts;
}
