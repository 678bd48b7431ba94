import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { enginePlugin } from './build/engine-plugin.ts';
import { guestPlugin } from './build/guest-plugin.ts';

const quiet = { checks: { bundlerTimings: false } };

export default defineConfig({
  // Relative URLs let the site work from any subdirectory.
  base: './',
  plugins: [enginePlugin(), guestPlugin(), svelte()],
  worker: { format: 'es', rolldownOptions: quiet, plugins: () => [enginePlugin(), guestPlugin()] },
  build: {
    outDir: 'dist/app',
    target: 'es2023',
    // Monaco is large, and is loaded only when a problem opens.
    chunkSizeWarningLimit: 8000,
    reportCompressedSize: false,
    rolldownOptions: quiet,
  },
  // The dev server cannot see what workers import, and would reload the page on meeting it.
  optimizeDeps: { entries: ['index.html', 'src/app/**/*.worker.ts', 'problems/*/index.ts'] },
});
