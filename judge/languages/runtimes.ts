import { Refusal } from '../base/fault.ts';
import { KB, SOURCE_LIMIT } from '../base/limits.ts';
import { cleanText, exceedsBytes } from '../base/text.ts';
import type { Calling } from '../problem/calling.ts';
import type { Program } from '../wasm/job.ts';
import { javascript } from './javascript/runtime.ts';
import { type Language, LANGUAGES, type Solution } from './language.ts';
import { python } from './python/runtime.ts';
import type { Runtime } from './runtime.ts';

const RUNTIMES: Record<string, Runtime> = { javascript, python };

export const runtimeOf = (program: Program): Runtime => RUNTIMES[program.runtime];

export const runtimeFor = (language: Language): Runtime => RUNTIMES[LANGUAGES[language].runtime];

/** Code copied from a chat often brings its Markdown fence. The lines stay, so numbers match. */
const withoutFence = (source: string): string =>
  source.replace(/^(\s*)```\w*[ \t]*(\n[^]*\n)[ \t]*```\s*$/, '$1$2');

/** The source as it is judged, line for line with what was given. */
export function prepared({ source, language }: Solution): string {
  const text = withoutFence(cleanText(source));
  return runtimeFor(language).tidy?.(text) ?? text;
}

export async function compile({ source, language }: Solution, calling: Calling): Promise<Program> {
  if (exceedsBytes(source, SOURCE_LIMIT)) {
    throw new Refusal(`The solution is larger than the limit of ${SOURCE_LIMIT / KB} KB.`);
  }
  return runtimeFor(language).compile(
    { source: prepared({ source, language }), language },
    calling,
  );
}
