import { build, type Plugin, type Rolldown } from 'vite';
import { notePackages } from './licences/plugin.ts';

const SUFFIX = '?guest';

/**
 * `import text from './file.ts?guest'` gives the file and its imports as one script for the
 * sandbox. The script's completion value is the file's default export.
 */
export function guestPlugin(): Plugin {
  return {
    name: 'frontier:guest',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return;
      const [{ output }] = (await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        plugins: [notePackages()],
        build: {
          write: false,
          target: 'es2023',
          lib: { entry: id.slice(0, -SUFFIX.length), formats: ['iife'], name: 'exported' },
          // The names of library classes show in users' logs and error messages.
          rolldownOptions: { output: { keepNames: true } },
        },
      })) as Rolldown.RolldownOutput[];
      const script = `(function(){${output[0].code};return exported})()`;
      return `export default ${JSON.stringify(script)};`;
    },
  };
}
