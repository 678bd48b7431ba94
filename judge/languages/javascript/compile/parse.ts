import { parse, type Program } from 'acorn';
import { messageOf } from '../../../base/fault.ts';
import { CompileError } from '../../compile-error.ts';
import { type Language, LANGUAGES } from '../../language.ts';

/** Consulted only after a syntax error, so a comment that happens to match does no harm. */
const OTHER_LANGUAGES: Record<string, RegExp> = {
  Python: /^[ \t]*def \w+\(/m,
  'C++': /^[ \t]*(#include\b|public:)|\bvector</m,
  'Java or C#': /\bpublic (static )?(int|long|bool(ean)?|void|[sS]tring|I?List<.*>)(\[\])* \w+ ?\(/,
  Go: /^func \w+\(/m,
  Rust: /\bpub fn \w+\(/,
};

const NAMESPACE = /^[ \t]*(export[ \t]+)?(namespace|module)[ \t]+[\w.$]+[ \t]*\{/;

export interface Parsed {
  /** JavaScript, line for line with the source. */
  code: string;
  tree: Program;
}

export async function parseSource(source: string, language: Language): Promise<Parsed> {
  try {
    return parseScript(language === 'ts' ? await stripTypes(source) : source);
  } catch (error) {
    throw error instanceof CompileError ? error : await explain(error, source, language);
  }
}

/** Parses as a script, because a module would be strict and many real solutions are not. */
export const parseScript = (code: string): Parsed => ({
  code,
  tree: parse(code, {
    ecmaVersion: 2025,
    allowImportExportEverywhere: true,
    locations: true,
    ranges: true,
  }),
});

async function stripTypes(source: string): Promise<string> {
  const { transform } = await import('sucrase');
  const { code } = transform(source, { transforms: ['typescript'] });
  // Sucrase drops a namespace without a word. One inside a comment is still there afterwards.
  const kept = code.split('\n');
  const at = source.split('\n').findIndex((line, i) => NAMESPACE.test(line) && kept[i] !== line);
  if (at >= 0) {
    const message = 'A namespace cannot run here. Move its contents to the top level of the file.';
    throw new CompileError(message, at + 1);
  }
  return code.replace(/^([ \t]*)export([ \t]*=)/m, '$1module.exports$2');
}

async function explain(error: unknown, source: string, language: Language): Promise<CompileError> {
  const line = (error as { loc?: { line: number } }).loc?.line;
  if (error instanceof RangeError || /stack space/.test(messageOf(error))) {
    return new CompileError('The code is nested too deeply to be read.', line);
  }
  const other = Object.keys(OTHER_LANGUAGES).find((name) => OTHER_LANGUAGES[name].test(source));
  if (other) {
    const advice = `Rewrite it in ${LANGUAGES.js.title} or ${LANGUAGES.ts.title}, beginning from the starter.`;
    return new CompileError(`This looks like ${other}. ${advice}`, line);
  }
  const message = `SyntaxError: ${messageOf(error).replace(/ \(\d+:\d+\)$/, '')}`;
  if (message.endsWith('has already been declared')) {
    return new CompileError(`${message}. Rename or remove one of the two.`, line);
  }
  const { pos = 0 } = error as { pos?: number };
  if (source.slice(pos).trim() === '') {
    const advice = 'The code ends while a brace or bracket is still open.';
    return new CompileError(`SyntaxError: ${advice}`, source.trimEnd().split('\n').length);
  }
  if (/\bawait\s*$/.test(source.slice(0, pos))) {
    return new CompileError(
      `${message}. Remove await: the function must return its answer at once.`,
      line,
    );
  }
  if (language === 'js' && (await isTypeScript(source))) {
    const advice = 'This looks like TypeScript: choose that language, or name the file .ts.';
    return new CompileError(`${message}. ${advice}`, line);
  }
  return new CompileError(message, line);
}

const isTypeScript = (source: string): Promise<boolean> =>
  stripTypes(source)
    .then(parseScript)
    .then(
      () => true,
      () => false,
    );
