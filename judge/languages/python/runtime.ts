import type { Runtime } from '../runtime.ts';
import { interpret } from './interpret.ts';

/** Code copied out of a page or a larger file may be indented as a whole. */
function dedent(source: string): string {
  const [, margin] = /^([ \t]*)[^#\s]/m.exec(source) ?? [];
  return margin ? source.replace(new RegExp(`^${margin}`, 'gm'), '') : source;
}

/** Pages keep indentation with no-break spaces, which Python refuses. */
const withPlainIndents = (source: string): string =>
  source.replace(/^[ \t\u00a0]+/gm, (indent) => indent.replaceAll('\u00a0', ' '));

/** CPython reads the source itself, inside the sandbox, and traces it there for a replay. */
export const python: Runtime = {
  compile: async ({ source }, calling) => ({
    runtime: 'python',
    code: dedent(withPlainIndents(source)),
    calling,
    libraries: [],
  }),
  interpret,
  instrument: (program) => ({ program, sites: [] }),
};
