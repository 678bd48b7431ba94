import { resolve } from 'node:path';
import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'error',
  publicDir: false,
  build: { ssr: resolve(import.meta.dirname, 'main.ts'), outDir: 'dist/browsers' },
});
