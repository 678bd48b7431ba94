/**
 * Gas can be compared only within one version of the engine. Raise this with any change that moves
 * a program's gas: tests/judge/languages/javascript/engine-version.test.ts fails until then.
 */
export const ENGINE_VERSION = 1;
