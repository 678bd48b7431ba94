/** Values of TypeScript's enums, most of which Monaco's copies lack. */
const ES_NEXT = 99;
const PRESERVE_MODULES = 200;
const AS_A_BUNDLER = 100;
const FORCE_MODULES = 3;

/** The parts of `esnext` that the sandbox has. */
const NEWER_PARTS = ['collection', 'error', 'float16', 'iterator', 'promise'];

export const COMPILER_OPTIONS: Record<string, number | boolean | string[]> = {
  target: ES_NEXT,
  // Allows `export =` and `import.meta` alike.
  module: PRESERVE_MODULES,
  moduleResolution: AS_A_BUNDLER,
  lib: ['es2024', ...NEWER_PARTS.map((part) => `esnext.${part}`)].map((name) => `lib.${name}.d.ts`),
  allowJs: true,
  allowNonTsExtensions: true,
  esModuleInterop: true,
  // Solutions from other judges lean on `queue.shift()` never being undefined.
  strict: false,
  // As a module, a file may declare its own Queue, and clashes with no other open file.
  moduleDetection: FORCE_MODULES,
};
