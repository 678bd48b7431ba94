import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { sourcePlugins } from './build/source-plugins.ts';

export default defineConfig({
  plugins: [sourcePlugins(), svelte()],
  test: {
    include: ['tests/**/*.test.ts'],
    // The judge uses every core by itself, and no test depends on how long it takes.
    fileParallelism: false,
    testTimeout: 300_000,
    allowOnly: false,
    // The exported SVG carries real styles.
    css: true,
  },
});
