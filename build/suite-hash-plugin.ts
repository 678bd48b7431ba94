import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** `lock.json?hash` is the lock's hash alone, which keeps its costs out of the first page. */
export const suiteHashPlugin = (): Plugin => ({
  name: 'frontier:suite-hash',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('lock.json?hash')) return;
    const { hash = '' } = JSON.parse(readFileSync(id.slice(0, -'?hash'.length), 'utf8'));
    return `export default ${JSON.stringify(hash)};`;
  },
});
