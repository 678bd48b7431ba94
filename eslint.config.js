import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import prettier from 'eslint-config-prettier/flat';
import importSort from 'eslint-plugin-simple-import-sort';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbidImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

const HOST_MODULES = '^(node:|svelte|dexie)';
const HOST_GLOBALS = ['window', 'document', 'localStorage', 'indexedDB', 'process', 'navigator'];

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    plugins: { 'simple-import-sort': importSort },
    rules: {
      'simple-import-sort/imports': [
        'error',
        { groups: [['^\\u0000', '^node:', '^@?\\w', '^\\.']] },
      ],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    extends: [svelte.configs.recommended],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['judge/**'],
    rules: forbidImports(
      `${HOST_MODULES}|\\.\\./(src|problems)/`,
      'The judge is headless, and is handed its problems: src → problems → judge.',
    ),
  },
  {
    files: ['problems/**'],
    rules: {
      ...forbidImports(
        `${HOST_MODULES}|\\.\\./src/`,
        'Problems use the judge alone: src → problems → judge.',
      ),
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use the seeded generator.' },
        { property: 'localeCompare', message: 'Suites must not depend on the locale.' },
      ],
    },
  },
  {
    files: ['judge/**', 'problems/**'],
    rules: { 'no-restricted-globals': ['error', ...HOST_GLOBALS] },
  },
  {
    // Scripts for the sandbox, which calls their top-level function.
    files: ['problems/*/*/solutions/*.js'],
    languageOptions: { sourceType: 'script', globals: { MinPriorityQueue: false, Deque: false } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { vars: 'local' }] },
  },
);
