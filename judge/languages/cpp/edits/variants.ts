/** Compiles hundreds of edits as one program, and leaves out those that Clang refuses. */
import { SOURCE_LIMIT } from '../../../base/limits.ts';
import { exceedsBytes } from '../../../base/text.ts';
import { SELECTOR } from '../../../wasm/job.ts';
import { CompileError } from '../../compile-error.ts';
import type { Edit } from '../../edit.ts';
import { parse } from '../../syntax/parsed.ts';
import { attempt, type Compile, splicedVariants, type Variant } from '../../variants.ts';
import { dialect } from './dialect.ts';
import { type Schema, schemaOf, type Stretch } from './schema.ts';
import { copiesOf, type Copy } from './sites.ts';

/** One error can hide another, above all in a template. */
const MOST_BUILDS = 5;

interface Held {
  edit: Edit;
  copies: Copy[];
}

/** Those that are to blame for none of the errors. */
function innocent(
  held: Held[],
  { copies, sites }: Schema,
  lines: number[],
  isAgain: boolean,
): Held[] {
  const blame = (stretches: Stretch[], at: number) =>
    stretches.find(({ line, lastLine }) => line <= at && at <= lastLine)?.variants ?? [];
  const blamed = new Set(lines.flatMap((line) => blame(copies, line)));
  const risky = held.flatMap((one, at) => (one.copies.some(({ site }) => site.isRisky) ? at : []));
  // Any later error in the user's own code may only follow from one in a copy.
  const isOutside = blame(copies, lines[0]).length === 0;
  const inSites =
    isOutside && risky.length === 0 ? lines.flatMap((line) => blame(sites, line)) : [];
  // Of the returns that do not fit a lambda, Clang names only one at a time.
  for (const variant of isOutside || isAgain ? [...risky, ...inSites] : []) blamed.add(variant);
  return blamed.size > 0 ? held.filter((_, variant) => !blamed.has(variant)) : [];
}

/** An edit that no schema can hold is compiled by itself. Nothing for one that gives no program. */
export async function variantsOf(
  source: string,
  edits: Edit[],
  compile: Compile,
): Promise<(Variant | undefined)[]> {
  if (edits.length === 1) return splicedVariants(source, edits, compile);
  if (source.includes(SELECTOR)) return edits.map(() => undefined);
  const parsed = parse(source, dialect);
  const all = edits.map((edit) => ({ edit, copies: copiesOf(parsed, edit) }));
  const alone = all.filter(({ copies }) => !copies).map(({ edit }) => edit);
  const variants = new Map(
    (await splicedVariants(source, alone, compile)).map((variant, at) => [alone[at], variant]),
  );
  // The edits of one site get numbers in a row, which take one test.
  let held = all
    .filter((one): one is Held => !!one.copies?.length)
    .sort(({ copies: [a] }, { copies: [b] }) => a.site.from - b.site.from || a.site.to - b.site.to);
  for (let builds = 0; builds < MOST_BUILDS && held.length > 0; builds++) {
    const schema = schemaOf(
      source,
      held.map(({ copies }) => copies),
    );
    if (exceedsBytes(schema.source, SOURCE_LIMIT)) break;
    const program = await attempt(compile, schema.source);
    if (program instanceof CompileError) {
      held = innocent(held, schema, program.lines, builds > 0);
      continue;
    }
    for (const [variant, { edit }] of held.entries())
      variants.set(edit, { program: { ...program, variant }, extraGas: 0 });
    break;
  }
  return edits.map((edit) => variants.get(edit));
}
