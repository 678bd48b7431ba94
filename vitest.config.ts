import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { sourcePlugins } from './build/source-plugins.ts';

export default defineConfig({
  plugins: [sourcePlugins(), svelte()],
  test: {
    include: ['tests/**/*.test.ts'],
    // The judge has its own pool, but a slow case keeps only one core busy.
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    allowOnly: false,
    // The exported SVG carries real styles.
    css: true,
  },
});
