import { constantsIn } from '../constants.ts';
import type { Runtime } from '../runtime.ts';
import { splicedVariants } from '../variants.ts';
import { compile } from './compile/compile.ts';
import { instrument } from './compile/instrument.ts';
import { interpret } from './interpret.ts';
import { mutants } from './mutants.ts';

/** JavaScript and TypeScript, on QuickJS. */
export default {
  compile,
  interpret,
  instrument: async ({ code, libraries }, _host, line) => ({
    ...instrument(code, line),
    libraries,
  }),
  async workbench(language, main) {
    const [{ openWorkbench }, { dialectOf }] = await Promise.all([
      import('../syntax/workbench.ts'),
      import('./edits/dialect.ts'),
    ]);
    return (source) => openWorkbench(source, dialectOf(language), main);
  },
  async variants({ source, language }, edits, build, calling) {
    // A whole program is read again in every case, which would pay for all the edits of a schema.
    if (calling.kind === 'stdio') return splicedVariants(source, edits, build);
    const [{ schemaVariants }, { dialectOf }] = await Promise.all([
      import('../syntax/schema-variants.ts'),
      import('./edits/dialect.ts'),
    ]);
    return schemaVariants(source, edits, build, dialectOf(language));
  },
  async constants({ source, language }) {
    const { parser } = await import('@lezer/javascript');
    const dialect = language === 'ts' ? 'ts' : '';
    return constantsIn(parser.configure({ dialect }).parse(source), source);
  },
  mutants,
  // A list that is written out, as in `[i, j].sort()`, does not count.
  ordering: {
    sorts: /(?<!,[^,\n]{0,80}\])\.(sort|toSorted)\s*\(/,
    searches: /\.sortedIndex\w*\s*\(/,
  },
} satisfies Runtime;
