import { constantsIn } from '../constants.ts';
import type { Runtime } from '../runtime.ts';
import { splicedVariants } from '../variants.ts';
import { interpret } from './interpret.ts';

/** Code copied out of a page or a larger file may be indented as a whole. */
function dedent(source: string): string {
  const [, margin] = /^([ \t]*)[^#\s]/m.exec(source) ?? [];
  return margin ? source.replace(new RegExp(`^${margin}`, 'gm'), '') : source;
}

/** Pages keep indentation with no-break spaces, which Python refuses. */
const withPlainIndents = (source: string): string =>
  source.replace(/^[ \t\u00a0]+/gm, (indent) => indent.replaceAll('\u00a0', ' '));

/** The sandbox finds what a program needs by itself. Naming these only lets it keep them loaded. */
const SLOW_TO_LOAD: [RegExp, string][] = [
  [/\bdataclass/, 'dataclasses'],
  [/\bre\./, 're'],
  [/\bSorted[A-Z]/, 'sortedcontainers'],
  [/\bstring\b|\bascii_/, 'string'],
  [/\b(typing|List|Optional|Dict|Tuple|Set)\b/, 'typing'],
];

/** CPython reads the source itself, inside the sandbox, and traces it there for a replay. */
export default {
  tidy: (source) => dedent(withPlainIndents(source)),
  compile: async ({ source }) => ({
    code: source,
    libraries: SLOW_TO_LOAD.flatMap(([sign, module]) => (sign.test(source) ? module : [])),
  }),
  interpret,
  instrument: async (program) => program,
  async workbench(_language, main) {
    const [{ openWorkbench }, { dialect }] = await Promise.all([
      import('../syntax/workbench.ts'),
      import('./edits/dialect.ts'),
    ]);
    return (source) => openWorkbench(source, dialect, main);
  },
  variants: ({ source }, edits, build) => splicedVariants(source, edits, build),
  async constants({ source }) {
    const { parser } = await import('@lezer/python');
    return constantsIn(parser.parse(source), source);
  },
  ordering: {
    // A list that is written out, as in `sorted([i, j])`, does not count.
    sorts: /\b(sort|sorted|most_common|nlargest|nsmallest)\s*\((?![[(](?!.*\bfor\b))/,
    sortedLoops: /^\s*for\b.*\bin sorted\s*\(/,
    searches: /\b(heap(push|pop|pushpop|replace)|(bisect|insort)\w*)\s*\(/,
  },
  freeIntegers: 256,
  // One collection of cycles can cost as much as a whole run on a small input.
  steadied: (program) => ({
    ...program,
    key: `${program.key} steadied`,
    code: `${program.code}\n__import__('gc').disable()\n`,
  }),
} satisfies Runtime;
