import * as trees from '@datastructures-js/binary-search-tree';
import * as graphs from '@datastructures-js/graph';
import * as heaps from '@datastructures-js/heap';
import * as lists from '@datastructures-js/linked-list';
import * as sets from '@datastructures-js/set';
import * as stacks from '@datastructures-js/stack';
import * as tries from '@datastructures-js/trie';
import type { GuestLibrary } from './library.ts';

const PACKAGES: Record<string, object> = {
  '@datastructures-js/binary-search-tree': trees,
  '@datastructures-js/graph': graphs,
  '@datastructures-js/heap': heaps,
  '@datastructures-js/linked-list': lists,
  '@datastructures-js/set': sets,
  '@datastructures-js/stack': stacks,
  '@datastructures-js/trie': tries,
};

/** None is a global, since people give these names to classes of their own. */
export default {
  globals: {},
  require(name) {
    const parts = Object.entries(PACKAGES).filter(
      ([own]) => name === own || name === 'datastructures-js',
    );
    if (parts.length === 0) return undefined;
    const { default: whole, ...classes } = Object.assign(
      {},
      ...parts.map(([, exported]) => exported),
    );
    return classes;
  },
} satisfies GuestLibrary;
