import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

/** `definition.ts?folder` is a problem's whole folder, as one `Folder` in one chunk. */
export const folderPlugin = (): Plugin => ({
  name: 'frontier:folder',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('?folder')) return;
    const folder = dirname(id);
    const files = readdirSync(join(folder, 'solutions')).sort();
    const parts = ['definition', 'cases', 'programs'];
    return [
      ...parts.map((part) => `import ${part} from './${part}.ts';`),
      `import statement from './statement.md?raw';`,
      existsSync(join(folder, 'lock.json')) ? `import lock from './lock.json';` : 'let lock;',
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
