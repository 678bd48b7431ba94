import { MB } from '../../base/limits.ts';

/** For static data and the heap together. The stack has room of its own. */
export const MEMORY_LIMIT = 512 * MB;

/** It stops a template or a macro that grows without end, and at the same point on any machine. */
export const COMPILER_MEMORY = 384 * MB;
