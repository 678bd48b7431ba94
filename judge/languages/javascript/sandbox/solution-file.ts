/** The name that the user's code has in stack traces. */
export const SOLUTION_FILE = 'solution.js';
