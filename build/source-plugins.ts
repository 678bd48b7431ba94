import type { Plugin } from 'vite';
import { guestPlugin } from './guest-plugin.ts';
import { suiteHashPlugin } from './suite-hash-plugin.ts';

/** What any build needs in order to import the judge and the problems. */
export const sourcePlugins = (): Plugin[] => [guestPlugin(), suiteHashPlugin()];
