/** What g++ takes and Clang refuses is rewritten, where Clang points at it. Lines stay as they are. */
import type { Diagnostic, Remark } from './diagnostics.ts';
import { SOURCE_FILE } from './flags.ts';

/** Gets the source before and after the place that Clang names. */
type Rewrite = (before: string, after: string) => string;

const ARRAY = /^(\w+)((?:\s*\[(?:[^[\]]|\[[^[\]]*\])*\])+)\s*=?\s*\{((?:[^{}]|\{[^{}]*\})*)\}/;

/** Clang points at a length, which is after the name. A further declarator does the filling. */
const filledArray: Rewrite = (before, after) => {
  const start = /(\w+\s*(\[[^[\]]*\]\s*)*\[[^[\]]*)?$/.exec(before.slice(-200))![0].length;
  const declared = before.slice(before.length - start) + after;
  const filled = declared.replace(ARRAY, (_, name: string, lengths: string, items: string) => {
    const depth = lengths.replace(/\[(?:[^[\]]|\[[^[\]]*\])*\]/g, '.').replace(/\s/g, '').length;
    // Only the first row's items keep their places in a flat list.
    const first = depth > 1 ? items.replace(/^\s*\{([^{}]*)\}\s*$/, '$1') : items;
    return `${name}${lengths}, *__${name}_is_filled = __judge::__fill(&${name}${'[0]'.repeat(depth)}, sizeof ${name}, {${first}})`;
  });
  return before.slice(0, before.length - start) + filled;
};

const COMPARISON = /^(operator\s*(?:[<>]=?|[=!]=)\s*\()([^()]*)\)/;

/** GCC's algorithms hand items to a comparison as they are, and libc++'s as constants. */
const constantObject: Rewrite = (before, after) =>
  before + after.replace(new RegExp(`${COMPARISON.source}(?!\\s*const\\b)`), '$& const');

const constantParameters: Rewrite = (before, after) =>
  before +
  after.replace(
    COMPARISON,
    (_, head: string, parameters: string) =>
      `${head}${parameters.replace(/(?<!\bconst\b[^&]*)&/g, ' const&')})`,
  );

const REWRITES: [message: RegExp, Rewrite][] = [
  [
    /^a type specifier is required/,
    (before, after) => before + after.replace(/^main\b/, 'signed main'),
  ],
  [/^variable-sized object may not be initialized/, filledArray],
  [/^candidate function.* not viable: .*method is not marked const/, constantObject],
  [/^candidate function.* not viable: .*would lose const qualifier/, constantParameters],
];

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** The source with those errors rewritten. It is unchanged if there is none such. */
export function withExtensions(source: string, errors: Diagnostic[]): string {
  // A comparison that the user's own code cannot call is an error in g++ too.
  const remarks = errors
    .flatMap((error): Remark[] => (error.file === SOURCE_FILE ? [error] : [error, ...error.notes]))
    .filter(({ line }) => line)
    .sort((a, b) => a.line! - b.line! || a.column! - b.column!);
  return remarks.reduceRight((text, { message, line, column }) => {
    const [, rewrite] = REWRITES.find(([pattern]) => pattern.test(message)) ?? [];
    if (!rewrite) return text;
    const lines = text.split('\n', line);
    // Clang counts columns in bytes.
    lines.push(decoder.decode(encoder.encode(lines.pop()).subarray(0, column! - 1)));
    const before = lines.join('\n');
    return rewrite(before, text.slice(before.length));
  }, source);
}
