import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { sourcePlugins } from '../../build/source-plugins.ts';

/** With --ssr, the benchmark's scripts. Without, the baseline's page. */
export default defineConfig(({ isSsrBuild }) => ({
  root: import.meta.dirname,
  base: './',
  logLevel: 'error',
  plugins: [sourcePlugins()],
  worker: { format: 'es' },
  build: {
    emptyOutDir: true,
    outDir: resolve('dist/bench', isSsrBuild ? 'node' : 'page'),
    rolldownOptions: isSsrBuild
      ? {
          input: ['main.ts', 'baseline-process.ts'].map((name) =>
            resolve(import.meta.dirname, name),
          ),
        }
      : {},
  },
}));
