/**
 * Everything that is true only of @jitl/quickjs-wasmfile-release-sync 0.32.0. An upgrade fails
 * loudly: the wasm pass checks the binary's digest, and tests/judge/languages/javascript/sandbox.test.ts has a
 * behaviour that depends on each fact.
 */

export const STOCK_SHA256 = '105c3bed22d457e43e3d1c3c1c6959fda62a8fe06f0fc8a985303c3a2be72232';

/** The build minifies its names. These are the exports that the sandbox calls. */
export const EXPORTS = {
  initialise: 'u',
  malloc: 'v',
  setMaxStackSize: 'D',
  getUndefined: 'E',
  newRuntime: 'K',
  newContext: 'N',
  freeCString: 'S',
  newNumber: 'Y',
  getNumber: 'Z',
  newString: '_',
  getString: '$',
  getBuffer: 'aa',
  getBufferLength: 'ba',
  isJobPending: 'fa',
  runJobs: 'ga',
  call: 'ma',
  takeException: 'na',
  evaluate: 'pa',
  getGlobal: 'ua',
  newFunction: 'Da',
} as const;

export const IMPORT_MODULE = 'a';

/** The imports that the sandbox answers. Calling any other is a fault. */
export const IMPORTS = {
  memory: 'a',
  readEnvironment: 'e',
  measureEnvironment: 'f',
  growHeap: 'k',
  localTime: 'm',
  readTimeZone: 'n',
  now: 'p',
  callHost: 's',
} as const;

/** Names in Binaryen's listing of the binary. */
export const LISTING = {
  stackPointer: '$global$0',
  /** JS_CallInternal: the i64-returning function with the widest `br_table`. */
  interpreter: '$202',
  /** js_call_c_function, by which a built-in is called. Its first parameter is the context. */
  builtInCall: '$1017',
  /** build_backtrace, the test by which it leaves its loop over the frames, and its text's length so far. */
  backtrace: '$329',
  backtraceEnds: /i32\.load8_u offset=36\s+i32\.const 8\s+i32\.and/,
  backtraceLength: 'local.get $6  i32.load offset=92',
  /** The guard before "too many arguments". */
  argumentGuard: /i64\.const 65535(?=\s+i64\.ge_s\s+if\s+local\.get \$5\s+i32\.const 65534)/g,
  /** Where js_bigint_float64_cmp orders unequal exponents. Their common sign is in `$3`. */
  exponentOrder:
    /i32\.const 1023\s+i32\.sub\s+local\.tee \$2\s+i32\.ne\s+if\s+i32\.const -1\s+i32\.const 1\s+local\.get \$0\s+local\.get \$2\s+i32\.lt_s/g,
} as const;

/** Static data ends here. The stock stack, which is left unused, and then the heap follow it. */
export const STATIC_END = 90_208;

/** Where `sbrk` keeps the end of the heap. */
export const HEAP_END_ADDRESS = 86_864;

/** JSRuntime.malloc_gc_threshold. */
export const GC_THRESHOLD_OFFSET = 108;

/** JSContext.rt. */
export const RUNTIME_OFFSET = 16;

/** JSRuntime.stack_limit, the address below which a call is a stack overflow. */
export const STACK_LIMIT_OFFSET = 128;

/** A JSValue is NaN-boxed. The low word of an object's value is its address. */
export const VALUE_BYTES = 8;

/** Fields of JSObject that describe a dense array. */
export const DENSE_ARRAY = { flags: 5, denseBit: 8, items: 36, count: 40 } as const;
