import { type Plugin, runnerImport } from 'vite';
import { folderPlugin } from './folder-plugin.ts';

/**
 * Puts the catalogue's tracks and listings in the page, as JSON. They grow with every problem, and as
 * data they are never compiled, and take no request of their own. src/app/state/library.svelte.ts reads them.
 */
export const listingsPlugin = (): Plugin => ({
  name: 'frontier:listings',
  async transformIndexHtml() {
    const { module } = await runnerImport<object>('/problems/listings.ts', {
      plugins: [folderPlugin()],
    });
    return [
      {
        tag: 'script',
        attrs: { type: 'application/json', id: 'listings' },
        // A `<` could end the element.
        children: JSON.stringify(module).replaceAll('<', '\\u003c'),
        injectTo: 'body',
      },
    ];
  },
});
