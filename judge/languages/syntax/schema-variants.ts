/** Compiles many edits as one program. */
import { SOURCE_LIMIT } from '../../base/limits.ts';
import { exceedsBytes } from '../../base/text.ts';
import { SELECTOR } from '../../wasm/job.ts';
import { CompileError } from '../compile-error.ts';
import type { Edit } from '../edit.ts';
import { attempt, type Compile, splicedVariants, type Variant } from '../variants.ts';
import { parse, type Syntax } from './parsed.ts';
import { type Copy, copyOf, schemaOf, type SchemaSyntax } from './schema.ts';

/** The edits that a schema cannot hold are compiled by themselves. Nothing for one that gives no program. */
export async function schemaVariants(
  source: string,
  edits: Edit[],
  compile: Compile,
  dialect: Syntax & { schema: SchemaSyntax },
): Promise<(Variant | undefined)[]> {
  const variants = new Map<Edit, Variant | undefined>();

  /** One bad edit fails the whole build. The error's line tells which, and failing that, halving does. */
  async function build(copies: Copy[]): Promise<void> {
    if (copies.length < 2) return;
    const { source: whole, held } = schemaOf(source, dialect.schema, copies);
    const program = exceedsBytes(whole, SOURCE_LIMIT) ? undefined : await attempt(compile, whole);
    if (program && !(program instanceof CompileError)) {
      const extraGas = dialect.schema.loadPrice * (whole.length - source.length);
      for (const [variant, { edit }] of held.entries())
        variants.set(edit, { program: { ...program, variant }, extraGas });
      return;
    }
    const at = program?.line;
    const blamed = at && held.find(({ line, lastLine }) => line <= at && at <= lastLine);
    if (blamed) return build(copies.filter(({ edit }) => edit !== blamed.edit));
    await build(copies.slice(0, copies.length >> 1));
    await build(copies.slice(copies.length >> 1));
  }

  if (edits.length > 1 && !source.includes(SELECTOR)) {
    const parsed = parse(source, dialect);
    await build(edits.flatMap((edit) => copyOf(parsed, dialect.schema, edit) ?? []));
  }
  const rest = edits.filter((edit) => !variants.has(edit));
  for (const [at, variant] of (await splicedVariants(source, rest, compile)).entries())
    variants.set(rest[at], variant);
  return edits.map((edit) => variants.get(edit));
}
