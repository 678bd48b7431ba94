import { constantsIn } from '../constants.ts';
import type { Runtime } from '../runtime.ts';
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
    return (source) => openWorkbench(source, dialectOf(language === 'ts' ? 'ts' : 'js'), main);
  },
  async constants({ source, language }) {
    const { parser } = await import('@lezer/javascript');
    const dialect = language === 'ts' ? 'ts' : '';
    return constantsIn(parser.configure({ dialect }).parse(source), source);
  },
  mutants,
} satisfies Runtime;
