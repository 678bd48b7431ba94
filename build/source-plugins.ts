import type { Plugin } from 'vite';
import { digestPlugin } from './digest-plugin.ts';
import { folderPlugin } from './folder-plugin.ts';
import { guestPlugin } from './guest-plugin.ts';
import { notePackages } from './licences/plugin.ts';

/** What any build needs in order to import the judge and the problems. */
export const sourcePlugins = (): Plugin[] => [
  notePackages(),
  guestPlugin(),
  folderPlugin(),
  digestPlugin(),
];
