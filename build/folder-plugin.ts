import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

/**
 * `definition.ts?folder` is a problem's whole folder, as one `Folder` in one chunk. `meta.ts?suite-hash`
 * is the hash in its lock: if lists imported the lock itself, each would be a chunk, fetched at every start.
 */
export const folderPlugin = (): Plugin => ({
  name: 'frontier:folder',
  enforce: 'pre',
  load(id) {
    if (!/\?(folder|suite-hash)$/.test(id)) return;
    const folder = dirname(id);
    const lock = join(folder, 'lock.json');
    if (id.endsWith('?suite-hash')) {
      if (!existsSync(lock)) return 'export default undefined;';
      this.addWatchFile(lock);
      return `export default '${JSON.parse(readFileSync(lock, 'utf8')).hash}';`;
    }
    const files = readdirSync(join(folder, 'solutions')).sort();
    const parts = ['definition', 'cases', 'programs'];
    return [
      ...parts.map((part) => `import ${part} from './${part}.ts';`),
      `import statement from './statement.md?raw';`,
      existsSync(lock) ? `import lock from './lock.json';` : 'let lock;',
      ...files.map((file, i) => `import source${i} from './solutions/${file}?raw';`),
      'const sources = {};',
      ...files.map((file, i) => {
        const [solution, language] = file.split('.');
        return `(sources['${solution}'] ??= {}).${language} = source${i};`;
      }),
      `export default { ${parts.join(', ')}, statement, lock, sources };`,
    ].join('\n');
  },
});
