import { type Calling, isInteractive } from '../../../problem/calling.ts';
import { type ShimName, SHIMS } from './shims.ts';

interface Library {
  globals: string[];
  packages: RegExp;
  script: () => Promise<{ default: string }>;
}

/** What solutions may use without defining it. A library is loaded only for code that names it. */
export const LIBRARIES = {
  lodash: {
    globals: ['_'],
    packages: /^lodash(-es)?([/.]\w+(\.js)?)?$/,
    script: () => import('../guest/libraries/lodash.ts?guest'),
  },
  queues: {
    globals: ['Queue', 'Deque'],
    packages: /^(@datastructures-js\/(queue|deque)|datastructures-js)$/,
    script: () => import('../guest/libraries/queues.ts?guest'),
  },
  priorityQueue: {
    globals: ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'],
    packages: /^(@datastructures-js\/priority-queue|datastructures-js)$/,
    script: () => import('../guest/libraries/priority-queue.ts?guest'),
  },
  structures: {
    globals: [],
    packages:
      /^(@datastructures-js\/(binary-search-tree|graph|heap|linked-list|set|stack|trie)|datastructures-js)$/,
    script: () => import('../guest/libraries/structures.ts?guest'),
  },
  assert: {
    globals: [],
    packages: /^(node:)?assert(\/strict)?$/,
    script: () => import('../guest/libraries/assert.ts?guest'),
  },
  nodes: {
    globals: ['TreeNode', 'ListNode', 'Node', '_Node'],
    packages: /(?!)/,
    script: () => import('../guest/libraries/nodes.ts?guest'),
  },
  node: {
    globals: [
      ...['Buffer', 'TextDecoder', 'TextEncoder', 'process', '__dirname', '__filename'],
      ...['Timeout', 'Interval', 'Immediate'].flatMap((kind) => [`set${kind}`, `clear${kind}`]),
      // Only for a program on standard input.
      ...['readline', 'print', 'write'],
    ],
    packages:
      /^(node:)?(buffer|events|(fs|readline)(\/promises)?|os|path|perf_hooks|process|timers|util|v8)$/,
    script: () => import('../guest/libraries/node.ts?guest'),
  },
  structuredClone: {
    globals: ['structuredClone'],
    packages: /(?!)/,
    script: () => import('../guest/libraries/structured-clone.ts?guest'),
  },
} satisfies Record<string, Library>;

/** One of these takes the place of `node` where a problem's streams are not the usual ones. */
const NODE_VARIANTS: Record<string, Library['script']> = {
  interactive: () => import('../guest/libraries/node-interactive.ts?guest'),
  namedFiles: () => import('../guest/libraries/node-named-files.ts?guest'),
};

export function variantOf(name: LibraryName, calling: Calling): string {
  if (name !== 'node' || calling.kind !== 'stdio') return name;
  if (isInteractive(calling)) return 'interactive';
  return calling.namedFiles ? 'namedFiles' : name;
}

export type LibraryName = keyof typeof LIBRARIES;

/** The text of one of a program's libraries, which its shims count among. */
export async function scriptOf(name: string): Promise<string> {
  const load =
    SHIMS[name as ShimName] ?? NODE_VARIANTS[name] ?? LIBRARIES[name as LibraryName].script;
  return (await load()).default;
}
