import isEqual from 'lodash/isEqual';
import type { GuestLibrary } from './library.ts';

/** The part of Node's `assert` that self-tests use. */
function ok(holds: unknown, message = 'The value is falsy.'): void {
  if (!holds) throw Object.assign(new Error(message), { name: 'AssertionError' });
}

const comparing =
  (holds: (a: unknown, b: unknown) => boolean) =>
  (actual: unknown, expected: unknown, message?: string) => {
    if (!holds(actual, expected))
      ok(false, message ?? `${JSON.stringify(actual)} against ${JSON.stringify(expected)}`);
  };

const assert = Object.assign(ok, {
  ok,
  strict: ok,
  equal: comparing((a, b) => a == b),
  notEqual: comparing((a, b) => a != b),
  strictEqual: comparing(Object.is),
  notStrictEqual: comparing((a, b) => !Object.is(a, b)),
  deepEqual: comparing(isEqual),
  deepStrictEqual: comparing(isEqual),
  notDeepEqual: comparing((a, b) => !isEqual(a, b)),
  notDeepStrictEqual: comparing((a, b) => !isEqual(a, b)),
  match: comparing((text, pattern) => (pattern as RegExp).test(text as string)),
  fail: (message = 'Failed') => ok(false, message),
  throws(task: () => void): void {
    try {
      task();
    } catch {
      return;
    }
    ok(false, 'Nothing was thrown.');
  },
  doesNotThrow: (task: () => void): void => void task(),
});

export default {
  globals: {},
  require: (name) => (/^(node:)?assert(\/strict)?$/.test(name) ? assert : undefined),
} satisfies GuestLibrary;
