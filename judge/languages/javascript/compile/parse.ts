import { messageOf } from '../../../base/fault.ts';
import { CompileError } from '../../compile-error.ts';
import type { Language } from '../../language.ts';
import { adviceOnLanguage } from '../../other-language.ts';
import { type Parsed, parseScript } from './script.ts';

/** Loading the compiler takes a while, so it is asked only about code with some sign of a type. */
const SIGN_OF_TYPES =
  /[\w)?]\s*:\s*[\w[{(]|\b(as|interface|type|enum|private|public|readonly)\s|\w<\w|[\w)\]]![^=]/;

export async function parseSource(
  source: string,
  language: Language,
  mayAwait = false,
): Promise<Parsed> {
  try {
    return parseScript(language === 'ts' ? await stripTypes(source) : source, {
      allowAwaitOutsideFunction: mayAwait,
    });
  } catch (error) {
    throw error instanceof CompileError ? error : await explain(error, source, language);
  }
}

const stripTypes = async (source: string): Promise<string> =>
  (await import('./typescript.ts')).transpile(source);

async function explain(error: unknown, source: string, language: Language): Promise<CompileError> {
  const line = (error as { loc?: { line: number } }).loc?.line;
  if (error instanceof RangeError || /stack space/.test(messageOf(error))) {
    return new CompileError('The code is nested too deeply to be read.', line);
  }
  const mixUp = adviceOnLanguage(source, 'JavaScript');
  if (mixUp) return new CompileError(mixUp, line);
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
  if (language === 'js' && SIGN_OF_TYPES.test(source) && (await isTypeScript(source))) {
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
