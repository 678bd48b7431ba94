/** Every fact about one binary: CPython 3.14 as Pyodide 314.0.8 builds it. */

export const STOCK_SHA256 = 'e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329';

/** Static data below this is read-only, so a case cannot change it. */
export const WRITABLE_START = 3_148_480;

/** It lies where the binary's own stack began. The rest of that room holds the library's bytecode. */
export const HASH_CACHE = { start: 4_053_264, bits: 11, entryBytes: 16 };

export const STATIC_END = HASH_CACHE.start + (HASH_CACHE.entryBytes << HASH_CACHE.bits);

export const HEAP_END_ADDRESS = 3_802_112;

export const FUNCTIONS = [
  '__wasm_call_ctors',
  'emscripten_stack_set_limits',
  'malloc',
  'Py_InitializeFromInitConfig',
  'PyBytes_AsString',
  'PyBytes_FromStringAndSize',
  'PyBytes_Size',
  'PyErr_GetRaisedException',
  'PyGILState_Ensure',
  'PyImport_ImportModuleAttrString',
  'PyInitConfig_Create',
  'PyInitConfig_SetInt',
  'PyInitConfig_SetStr',
  'PyInitConfig_SetStrList',
  'PyObject_CallOneArg',
] as const;

export const GLOBALS = ['__stack_pointer', 'PyImport_FrozenModules', 'PyImport_Inittab'] as const;

/** Every way into a recursion that is not a function calling itself. */
export const GATED = [
  '_PyEval_EvalFrameDefault',
  'PyObject_Hash',
  'PyObject_Repr',
  'PyObject_RichCompare',
];

/** Offsets into a `struct stat`. */
export const STAT = { size: 96, mode: 4, length: 24 };

/** Offsets into Python's objects. */
export const OFFSETS = {
  type: 4,
  /** Of a tuple, a string or bytes. An int has its sign here too, in the low three bits. */
  size: 8,
  hash: 12,
  items: 16,
  digits: 12,
  real: 8,
  imaginary: 16,
  /** A string's flags. */
  state: 16,
  used: 12,
  mask: 16,
  table: 20,
  setHash: 24,
  /** Of a type. */
  hashSlot: 60,
};

/** By their names in Binaryen's listing. */
export const HASH_FUNCTIONS = {
  /** What each type has for `tp_hash`. */
  slots: {
    int: '$1778',
    float: '$1447',
    complex: '$1094',
    tuple: '$2512',
    frozenset: '$2400',
    str: '$3058',
    bytes: '$871',
    memoryview: '$2037',
    none: '$2201',
    decimal: '$6255',
    /** Of a class with a `__hash__`. */
    ofClass: '$2701',
  },
  builtin: '$3489',
  /** The `__hash__` of a type that is written in C. */
  slotWrapper: '$2702',
  lookUp: '$2386',
  /** `in`, `discard` and `remove`, which take a set for a frozenset. */
  lookUpsOfSets: ['$2384', '$2443', '$2450'],
};

/** Each loop that seeks a slot in a set, with the numbers of its locals. */
export const PROBES = [
  { inside: '$2380', key: 1, hash: 2, mask: 5, perturb: 12 },
  { inside: '$2386', key: 1, hash: 2, mask: 4, perturb: 10 },
  { inside: '$2381', key: 11, hash: 10, mask: 1, perturb: 9 },
  { inside: '$2381', key: 10, hash: 11, mask: 1, perturb: 9 },
  { inside: '$2419', key: 8, hash: 10, mask: 4, perturb: 5 },
];

/** Where `array` and `struct` describe C's types, from `long` on. A row starts with its letter. */
export const TYPE_TABLES = [
  { start: 3_598_768, rowWords: 8, signed: 'l', unsigned: 'L' },
  { start: 3_612_472, rowWords: 5, signed: 'ln', unsigned: 'LNP' },
];
