/** A mutant schema: one source that holds many edits, of which a selector picks one as it runs. */
import { SELECTOR } from '../../../wasm/job.ts';
import type { Copy, Site } from './sites.ts';

/** Lines of the schema, and the edits to blame for an error on them. */
export interface Stretch {
  line: number;
  lastLine: number;
  variants: number[];
}

export interface Schema {
  source: string;
  copies: Stretch[];
  /** Each with its original and all its copies. Of two that nest, the inner comes first. */
  sites: Stretch[];
}

interface Choice {
  site: Site;
  forms: { variant: number; text: string }[];
}

/** Below the first number, the difference wraps round to a large one. */
function isAmong(variants: number[]): string {
  const firsts = variants.flatMap((variant, at) => (variants[at - 1] === variant - 1 ? [] : at));
  const lengthOf = (run: number) => (firsts[run + 1] ?? variants.length) - firsts[run];
  return firsts.map((at, run) => `${SELECTOR}-${variants[at]}u<${lengthOf(run)}u`).join('||');
}

/** What stands between two statements comes before the second, and an outer site before those in it. */
const inOrder = ({ site: a }: Choice, { site: b }: Choice): number =>
  a.from - b.from || Number(a.from < a.to) - Number(b.from < b.to) || b.to - a.to;

/** `edits` has the copies that each value of the selector switches on. */
export function schemaOf(source: string, edits: Copy[][]): Schema {
  const choices = new Map<string, Choice>();
  for (const [variant, copies] of edits.entries())
    for (const { site, text } of copies) {
      const key = `${site.from} ${site.to}`;
      if (!choices.has(key)) choices.set(key, { site, forms: [] });
      choices.get(key)!.forms.push({ variant, text });
    }
  const waiting = [...choices.values()].sort(inOrder);
  const schema: Schema = { source: '', copies: [], sites: [] };
  let line = 1;

  function emit(text: string): void {
    schema.source += text;
    line += text.split('\n').length - 1;
  }

  function emitBranch({ cast }: Site, test: string, ifSo: () => void, ifNot: () => void): void {
    emit(cast ? `(${test}?` : `{if(${test}){`);
    ifSo();
    emit(cast ? ':' : '}else{');
    ifNot();
    emit(cast ? ')' : '}}');
  }

  /** On lines of its own, so that an error's line tells whose it is. */
  function emitForm({ cast }: Site, emitText: () => void): Omit<Stretch, 'variants'> {
    emit(cast ? `\nstatic_cast<${cast.replaceAll('\n', ' ')}>(` : '\n');
    const first = line;
    emitText();
    emit(cast ? ')\n' : '\n');
    return { line: first, lastLine: line - 1 };
  }

  /** By halves, so that a site in a hot loop makes few tests. */
  function emitCopies({ site, forms }: Choice): void {
    const half = forms.length >> 1;
    if (half > 0)
      return emitBranch(
        site,
        `${SELECTOR}<${forms[half].variant}`,
        () => emitCopies({ site, forms: forms.slice(0, half) }),
        () => emitCopies({ site, forms: forms.slice(half) }),
      );
    const [{ variant, text }] = forms;
    schema.copies.push({ ...emitForm(site, () => emit(text)), variants: [variant] });
  }

  function emitSpan(from: number, to: number): void {
    while (waiting.length > 0 && waiting[0].site.from < to) {
      const choice = waiting.shift()!;
      const { site } = choice;
      const variants = choice.forms.map(({ variant }) => variant);
      emit(`${source.slice(from, site.from)}\n`);
      const first = line;
      // The original comes first, so that its `return` decides a lambda's type.
      emitBranch(
        site,
        `!(${isAmong(variants)})`,
        () => emitForm(site, () => emitSpan(site.from, site.to)),
        () => emitCopies(choice),
      );
      schema.sites.push({ line: first, lastLine: line, variants });
      from = site.to;
    }
    emit(source.slice(from, to));
  }

  emitSpan(0, source.length);
  return schema;
}
