/** What g++ takes and Clang refuses is rewritten, where Clang points at it. Lines stay as they are. */
import type { Diagnostic } from './diagnostics.ts';

/** By Clang's message: what stands at the place that it names, and what should. */
const REWRITES: [message: RegExp, found: RegExp, replacement: string][] = [
  [/^a type specifier is required/, /^main\b/, 'signed main'],
  [
    /^variable-sized object may not be initialized/,
    /^(\w+)((?:\s*\[(?:[^[\]]|\[[^[\]]*\])*\])+)\s*=?\s*(\{(?:[^{}]|\{[^{}]*\})*\})/,
    '$1$2, *__$1_is_filled = __judge::__fill((decltype(__$1_is_filled))(void*)$1, sizeof $1, $3)',
  ],
];

/** The source with those errors rewritten. It is unchanged if there is none such. */
export function withExtensions(source: string, errors: Diagnostic[]): string {
  const lines = source.split('\n');
  // Clang counts columns in bytes.
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  for (const { message, line, column } of errors.toReversed()) {
    const [, found, replacement] = REWRITES.find(([pattern]) => pattern.test(message)) ?? [];
    if (!found || !line) continue;
    const text = lines[line - 1];
    const before = decoder.decode(encoder.encode(text).subarray(0, column! - 1));
    // For an array, it points at a length, which is after the name.
    const start = found.test(text.slice(before.length)) ? before.length : before.search(/\w+\s*(\[[^=;]*)?$/);
    lines[line - 1] = text.slice(0, start) + text.slice(start).replace(found, replacement!);
  }
  return lines.join('\n');
}
