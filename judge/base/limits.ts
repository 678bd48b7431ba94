export const KB = 1024;
export const MB = 1024 * KB;

/** Gas that one case may use, unless its problem allows more. */
export const DEFAULT_GAS_LIMIT = 2e10;

/** Roughly what a desktop core burns in a second. It sets the sandbox's clock, never a verdict. */
export const GAS_PER_SECOND = 3.5e9;

export const HEAP_LIMIT = 256 * MB;
export const LOG_LIMIT = 1_000_000;
export const SOURCE_LIMIT = 256 * KB;
export const INPUT_LIMIT = 8 * MB;
export const OUTPUT_LIMIT = 64 * MB;
/** Of a function's answer as JSON. It is several times the largest right one. */
export const ANSWER_LIMIT = 4 * MB;
export const NESTING_LIMIT = 32;
export const CASE_COUNT_LIMIT = 10_000;
