/** Programs to try, one for each edit of a source. */
import type { Program } from '../wasm/job.ts';
import { CompileError } from './compile-error.ts';
import { type Edit, spliced } from './edit.ts';

export interface Variant {
  program: Program;
  /** The most gas that loading it takes beyond what the edited source would, for the other edits that it holds. */
  extraGas: number;
}

/** Gives the handle of a source in the language and calling at hand, or throws a `CompileError`. */
export type Compile = (source: string) => Promise<Program>;

export async function attempt(compile: Compile, source: string): Promise<Program | CompileError> {
  try {
    return await compile(source);
  } catch (error) {
    if (error instanceof CompileError) return error;
    throw error;
  }
}

/** A program for each edit, compiled by itself. Nothing for an edit that gives no program. */
export const splicedVariants = (
  source: string,
  edits: Edit[],
  compile: Compile,
): Promise<(Variant | undefined)[]> =>
  Promise.all(
    edits.map(async ({ splices }) => {
      const program = await attempt(compile, spliced(source, splices));
      return program instanceof CompileError ? undefined : { program, extraGas: 0 };
    }),
  );
