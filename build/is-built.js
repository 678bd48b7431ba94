// Succeeds if the build is newer than all that goes into it. Installing builds, so a first test or start need not.
import { readdirSync, statSync } from 'node:fs';

const FOLDERS = ['build', 'docs', 'judge', 'problems', 'public', 'src'];
const FILES = [
  'index.html',
  'LICENSE',
  'package-lock.json',
  'package.json',
  'svelte.config.js',
  'tsconfig.json',
  'vite.cli.config.ts',
  'vite.config.ts',
];
const OUTPUTS = ['dist/cli/frontier.js', 'dist/app/sw.js'];

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;

// A folder changes when a file in it is removed.
const within = (folder) => [
  folder,
  ...readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
];

const builtAt = Math.min(...OUTPUTS.map(changedAt));
process.exit(
  [...FILES, ...FOLDERS.flatMap(within)].every((path) => changedAt(path) < builtAt) ? 0 : 1,
);
