import { type MendName, MENDS } from './mends.ts';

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
  /** Only for a problem on standard input. */
  stdio: {
    globals: ['Buffer', 'process', 'readline', 'print', 'write'],
    packages: /^(node:)?(fs|process|readline(\/promises)?)$/,
    script: () => import('../guest/libraries/stdio.ts?guest'),
  },
  structuredClone: {
    globals: ['structuredClone'],
    packages: /(?!)/,
    script: () => import('../guest/libraries/structured-clone.ts?guest'),
  },
} satisfies Record<string, Library>;

export type LibraryName = keyof typeof LIBRARIES;

/** The text of one of a program's libraries, which its mends count among. */
export async function scriptOf(name: string): Promise<string> {
  const load = MENDS[name as MendName] ?? LIBRARIES[name as LibraryName].script;
  return (await load()).default;
}
