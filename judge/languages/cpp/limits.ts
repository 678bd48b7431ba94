import { MB } from '../../base/limits.ts';

/** For static data and the heap together. The stack has room of its own. */
export const MEMORY_LIMIT = 512 * MB;

/**
 * It stops a template or a macro that grows without end, and at the same point on any machine. An object
 * file holds every global in full, zeros too, so there must be room for all that a program may have.
 */
export const COMPILER_MEMORY = MEMORY_LIMIT + 192 * MB;
