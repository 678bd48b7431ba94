/** The one place where Clang's words are read. */
import { clip } from '../../../base/text.ts';
import { SOURCE_FILE } from './flags.ts';

export interface Remark {
  message: string;
  /** In the user's source. For a fault inside a template, it is where they used that. */
  line?: number;
  column?: number;
}

export interface Diagnostic extends Remark {
  severity: 'error' | 'warning';
  /** The file in which Clang met it. */
  file: string;
  notes: Remark[];
}

const PLACED = /^(?:\S*\/)?([^\s:]+):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*)$/gm;

const inPlainNames = (text: string): string =>
  clip(
    text
      // The library's own name for a type tells nothing.
      .replace(
        /'(?:const )?(?:value|size|mapped|key|difference)_type[ &]*' \(aka ('[^']*')\)/g,
        '$1',
      )
      .replace(/ \(aka '[^']*'\)| \[-W[\w#+=-]+\]$|\b__2::|\bstd::/g, '')
      .replace(/\bbasic_string<char(, char_traits<char>, allocator<char> ?)?>/g, 'string')
      .replace(/, allocator<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*> ?/g, '')
      .replace(/\(lambda at [^)]*:(\d+):\d+\)/g, '(the lambda on line $1)'),
    400,
  );

export function diagnosticsIn(messages: string): Diagnostic[] {
  const found: Diagnostic[] = [];
  for (const [, file, line, column, severity, text] of messages.matchAll(PLACED)) {
    const place = file === SOURCE_FILE ? { line: Number(line), column: Number(column) } : {};
    const [message, latest] = [inPlainNames(text), found.at(-1)];
    if (severity !== 'note')
      found.push({ severity: severity as 'error', message, file, notes: [], ...place });
    else if (latest) {
      latest.notes.push({ message, ...place });
      if (!latest.line && /requested here|required here|in call to/.test(text))
        Object.assign(latest, place);
    }
  }
  return found;
}

/** What the linker found missing. */
export const undefinedIn = (messages: string): string | undefined =>
  /undefined symbol: (.*)/.exec(messages)?.slice(1).map(inPlainNames)[0];
