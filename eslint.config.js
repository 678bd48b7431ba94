import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import prettier from 'eslint-config-prettier/flat';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import importSort from 'eslint-plugin-simple-import-sort';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import escapeRegExp from 'lodash/escapeRegExp.js';
import ts from 'typescript-eslint';

/** Takes pairs of a pattern and the reason against it. */
const forbidImports = (...patterns) => ({
  'no-restricted-imports': [
    'error',
    { patterns: patterns.map(([regex, message]) => ({ regex, message })) },
  ],
});

/** Each folder of the judge imports only those before it. */
const JUDGE = [
  'base',
  'search',
  'problem',
  'wasm',
  'languages',
  'judging',
  'own',
  'explain',
  'authoring',
];

/** These few files set the editor up for each language, or are the ones that run problems' code. */
const KNOWS_LANGUAGES = ['judge/languages/**', 'src/app/editor/**'];
const RUNS_PROBLEMS = ['src/app/judging/*.worker.ts', 'src/app/judging/*tasks.ts'];

const INSIDE_A_LANGUAGE = [
  '(?<!monaco-editor/)languages/[a-z]+/',
  'Go through the Runtime, or the table of languages.',
];

const SUPPLIED = ['ListNode', 'TreeNode', 'Node', 'MinPriorityQueue', 'MaxPriorityQueue', 'Deque'];

const HOST_MODULES = '^(node:|svelte|dexie)';
const HOST_GLOBALS = ['window', 'document', 'localStorage', 'indexedDB', 'process', 'navigator'];

const resolver = createNodeResolver();

const outside = (folder) =>
  `^(?!${escapeRegExp(fileURLToPath(new URL(`${folder}/`, import.meta.url)))})`;

export default defineConfig(
  { ignores: ['dist', 'test-results', '.svelte-check'] },
  js.configs.recommended,
  ts.configs.recommended,
  prettier,
  {
    // The type checker knows TypeScript's globals. Declaring them here, for every file, is slow.
    languageOptions: { parserOptions: { lib: [], jsDocParsingMode: 'none' } },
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
    files: ['**/*.{js,svelte}'],
    ignores: ['problems/**'],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    extends: [svelte.configs.recommended],
    languageOptions: { parserOptions: { parser: ts.parser, lib: ['es2023'] } },
  },
  ['judge', 'problems', 'src'].map((folder) => ({
    files: [`${folder}/**/*.ts`],
    // The rule would read their imports with Svelte's parser.
    ignores: ['**/*.svelte.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [resolver],
      // Imports between these folders run one way, so a circle lies within one of them.
      'import-x/ignore': [outside(folder)],
    },
    rules: { 'import-x/no-cycle': 'error' },
  })),
  JUDGE.map((folder, index) => ({
    files: [`judge/${folder}/**`],
    rules: forbidImports(
      [`${HOST_MODULES}|[.]/(src|problems)/`, 'The judge is headless, and is handed its problems.'],
      ...JUDGE.slice(index + 1).map((later) => [
        `[.]/${later}/`,
        `The order is ${JUDGE.join(' ← ')}.`,
      ]),
      INSIDE_A_LANGUAGE,
    ),
  })),
  { files: ['src/**'], ignores: KNOWS_LANGUAGES, rules: forbidImports(INSIDE_A_LANGUAGE) },
  {
    files: ['src/app/**'],
    ignores: [...KNOWS_LANGUAGES, ...RUNS_PROBLEMS],
    rules: forbidImports(INSIDE_A_LANGUAGE, [
      '[.]/problems/(?!listings|find|lessons)',
      'The main thread runs no problem’s code. Ask the judge’s worker.',
    ]),
  },
  {
    files: ['{judge,problems,src}/**'],
    // A known mistake says which language it is written in.
    ignores: [...KNOWS_LANGUAGES, 'problems/*/*/programs.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Literal[value=/^(js|ts|py|javascript|typescript|python)$/]',
          message: 'Only judge/languages may name a language.',
        },
      ],
    },
  },
  {
    files: ['problems/**'],
    rules: {
      ...forbidImports([
        `${HOST_MODULES}|\\.\\./src/`,
        'Problems use the judge alone: src → problems → judge.',
      ]),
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
    files: ['problems/*/*/interactor.js'],
    languageOptions: {
      sourceType: 'script',
      globals: { input: false, say: false, accept: false, reject: false },
    },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { vars: 'local' }] },
  },
  {
    // Scripts for the sandbox, which calls their top-level function.
    files: ['judge/languages/*/snippets/*.js', 'problems/*/*/solutions/*.js'],
    languageOptions: {
      sourceType: 'script',
      globals: { ...globals.node, ...Object.fromEntries(SUPPLIED.map((name) => [name, false])) },
    },
    rules: {
      'no-restricted-globals': 'off',
      '@typescript-eslint/no-require-imports': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { vars: 'local' }],
    },
  },
);
