import globals from './sandbox-globals.d.txt?raw';
import modules from './sandbox-modules.d.txt?raw';

const packages = import.meta.glob<string>(
  [
    '/node_modules/@datastructures-js/{queue,deque,binary-search-tree,graph,heap,linked-list,set,stack,trie}/{index,src/*}.d.ts',
    '/node_modules/@types/lodash/{index,common/*}.d.ts',
  ],
  { query: '?raw', import: 'default', eager: true, exhaustive: true },
);

/** Declarations for what the sandbox provides, with the packages' own where they have them. */
export const sandboxTypes = [
  { filePath: 'file:///sandbox-globals.d.ts', content: globals },
  { filePath: 'file:///sandbox-modules.d.ts', content: modules },
  ...Object.entries(packages).map(([path, content]) => ({ filePath: `file://${path}`, content })),
];
