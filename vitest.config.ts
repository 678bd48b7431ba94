import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { sourcePlugins } from './build/source-plugins.ts';

/** These change their process: its globals, its modules or its cache folder. */
const ISOLATED = 'tests/{cli,storage}/**/*.test.ts';

export default defineConfig({
  plugins: [sourcePlugins(), svelte()],
  test: {
    // The judge has its own pool, but a slow case keeps only one core busy.
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    allowOnly: false,
    // The exported SVG carries real styles.
    css: true,
    projects: [
      {
        extends: true,
        // Importing the judge, and warming it and the engines up, costs more than most files' tests.
        test: {
          name: 'shared',
          include: ['tests/**/*.test.ts'],
          exclude: [ISOLATED],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: [ISOLATED] } },
    ],
  },
});
