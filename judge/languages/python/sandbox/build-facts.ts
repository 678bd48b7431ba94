/** Every fact about one binary: CPython 3.14 as Pyodide 314.0.8 builds it. */

export const STOCK_SHA256 = 'e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329';

/** Static data below this is read-only, so a case cannot change it. */
export const WRITABLE_START = 3_148_480;

/** Where the binary's own stack began. That room holds the library's bytecode instead. */
export const STATIC_END = 4_053_264;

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
