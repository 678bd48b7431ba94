import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { enginePlugin } from './build/engine-plugin.ts';
import { EVERYWHERE, IN_THE_PAGE } from './build/licences/notices.ts';
import { licencesPlugin } from './build/licences/plugin.ts';
import { listingsPlugin } from './build/listings-plugin.ts';
import { monacoPlugin } from './build/monaco-plugin.ts';
import { offlinePlugins } from './build/offline-plugins.ts';
import { sourcePlugins } from './build/source-plugins.ts';

const quiet = { checks: { bundlerTimings: false } };

/**
 * WebKit runs a worker's entry a second time if a chunk imports it, and both copies then answer
 * messages. This keeps shared code out of the entry. Vite overrides the option if it is given directly.
 */
const entryAlone: Plugin = {
  name: 'frontier:entry-alone',
  options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
};

export default defineConfig({
  // Relative URLs let the site work from any subdirectory.
  base: './',
  plugins: [
    enginePlugin(),
    sourcePlugins(),
    listingsPlugin(),
    monacoPlugin(),
    svelte(),
    licencesPlugin([...EVERYWHERE, ...IN_THE_PAGE]),
    offlinePlugins(),
  ],
  resolve: {
    alias: [
      // Dexie's default build is ES5, and larger.
      { find: /^dexie$/, replacement: resolve('node_modules/dexie/dist/modern/dexie.mjs') },
      // Its build for browsers needs a document, and Markdown is written in a worker.
      {
        find: /^decode-named-character-reference$/,
        replacement: resolve('node_modules/decode-named-character-reference/index.js'),
      },
      // monaco-vim imports Monaco by paths that it no longer exports.
      { find: /^monaco-vim$/, replacement: resolve('node_modules/monaco-vim/dist/index.mjs') },
      { find: /^monaco-editor\/esm\/vs\/(.*)$/, replacement: 'monaco-editor/$1' },
    ],
  },
  worker: {
    format: 'es',
    // Nothing preloads a worker's imports, so all that it starts with is one file.
    rolldownOptions: {
      ...quiet,
      output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
    },
    plugins: () => [enginePlugin(), sourcePlugins(), entryAlone],
  },
  build: {
    outDir: 'dist/app',
    target: 'es2023',
    modulePreload: { polyfill: false },
    // Monaco is large, and is loaded only when a problem opens.
    chunkSizeWarningLimit: 8000,
    reportCompressedSize: false,
    rolldownOptions: quiet,
  },
  // The dev server cannot see what workers import, and would reload the page on meeting it.
  optimizeDeps: {
    entries: ['index.html', 'src/app/**/*.worker.ts', 'problems/*/*/{definition,cases}.ts'],
  },
});
