import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { enginePlugin } from './build/engine-plugin.ts';
import { EVERYWHERE } from './build/licences/notices.ts';
import { licencesPlugin } from './build/licences/plugin.ts';
import { sourcePlugins } from './build/source-plugins.ts';

/** The `frontier` command. It bundles all it needs, so the package has no dependencies. */
export default defineConfig({
  plugins: [enginePlugin(), sourcePlugins(), svelte(), licencesPlugin(EVERYWHERE)],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: 'node20',
    outDir: 'dist/cli',
    reportCompressedSize: false,
    rolldownOptions: {
      input: { frontier: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
      checks: { bundlerTimings: false },
    },
  },
});
