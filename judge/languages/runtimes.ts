import { cleanText } from '../base/text.ts';
import type { Program } from '../wasm/job.ts';
import { inFolderOf, type Language, languageOfProgram, type Solution } from './language.ts';
import type { Runtime } from './runtime.ts';

const RUNTIMES = import.meta.glob<Runtime>('./*/runtime.ts', { eager: true, import: 'default' });

export const runtimeFor = (language: Language): Runtime => inFolderOf(language, RUNTIMES);

export const runtimeOf = (program: Program): Runtime => runtimeFor(languageOfProgram(program));

/** Code copied from a chat often brings its Markdown fence. The lines stay, so numbers match. */
const withoutFence = (source: string): string =>
  source.replace(/^(\s*)```\w*[ \t]*(\n[^]*\n)[ \t]*```\s*$/, '$1$2');

/** The source as it is judged, line for line with what was given. */
export function prepared({ source, language }: Solution): string {
  const text = withoutFence(cleanText(source));
  return runtimeFor(language).tidy?.(text) ?? text;
}
