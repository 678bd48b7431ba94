import {
  FUNCTIONS,
  GATED,
  GLOBALS,
  STOCK_SHA256,
} from '../judge/languages/python/sandbox/build-facts.ts';
import { MEMORY_PAGES } from '../judge/wasm/machine.ts';
import { wideHashes } from './cpython-hash.ts';
import { HASH_VALUES, RECURSIVE_HASHES } from './cpython-hash-values.ts';
import {
  addDefinitions,
  editBinary,
  type Features,
  gates,
  insistOnDigest,
  METERING,
  type NameOf,
  recursiveFunctions,
  type Rewrite,
  tableOf,
  within,
} from './meter.ts';
import { QUICKJS_FEATURES } from './quickjs.ts';

const FEATURES: Features = (all) =>
  QUICKJS_FEATURES(all) | all.ExceptionHandling | all.ReferenceTypes | all.Multivalue;

/**
 * CPython calls some C functions with more arguments than they take, which WebAssembly refuses.
 * Pyodide makes those calls through JavaScript, which is slow and cannot be suspended. The table of
 * functions never changes, so each one's arity can be looked up instead.
 */
function directCalls(listing: string): Rewrite[] {
  const trampoline = /"_PyEM_TrampolineCall_JS" \(func (\S+)/.exec(listing)![1];
  const arities = new Map(
    [...listing.matchAll(/^ \(func (\S+)(.*)/gm)].map(([, name, head]) => [
      name,
      head.split('(param ').length - 1,
    ]),
  );
  const labels = tableOf(listing).map((name) => Math.min(arities.get(name) ?? 3, 3));
  const calls = [0, 1, 2, 3].map((arity) => {
    const args = [1, 2, 3].slice(0, arity).map((index) => `local.get ${index}`);
    const type = `(param ${'i32 '.repeat(arity)}) (result i32)`;
    return `end  ${args.join(' ')}  local.get 0  call_indirect $0 ${type}  return`;
  });
  return [
    [`call ${trampoline}\n`, () => 'call $callByArity\n'],
    addDefinitions(`
      (func $callByArity (param i32 i32 i32 i32) (result i32)
        block block block block  local.get 0  br_table ${labels.join(' ')} 3  ${calls.join('\n')})`),
  ];
}

const countFrees = (by: number): string =>
  `global.get $freeing  i32.const ${by}  i32.add  global.set $freeing`;

/**
 * CPython puts off freeing a nested object only when its own stack is nearly full, and the host's
 * is full long before. So it also puts it off past a small depth.
 */
const shallowFreeing = (dealloc: string): Rewrite[] => [
  within(dealloc, [
    [
      /i32\.const 1\s+i32\.gt_s/,
      (hasRoom) => `${hasRoom}  global.get $freeing  i32.const 40  i32.lt_s  i32.and`,
    ],
    [/call_indirect \$0 \(type \$3\)/g, (free) => `${countFrees(1)}  ${free}  ${countFrees(-1)}`],
  ]),
  addDefinitions('(global $freeing (export "freeing") (mut i32) (i32.const 0))'),
];

/** In `sequence * count`, a count past 32 bits is clipped: the result is empty or too large anyway. */
const clippedRepeats = (nameOf: NameOf): Rewrite[] =>
  ['PyNumber_Multiply', 'PyNumber_InPlaceMultiply'].map((operator) =>
    within(nameOf(operator), [
      [
        new RegExp(`call \\${nameOf('PyNumber_AsSsize_t')}\n`, 'g'),
        (call) => `drop  i32.const 0  ${call}`,
      ],
    ]),
  );

const KEPT = ['memory', ...FUNCTIONS, ...GLOBALS].join('|');

export async function meterCPython(stock: Uint8Array): Promise<Uint8Array> {
  insistOnDigest(stock, STOCK_SHA256);
  return editBinary(stock, FEATURES, (listing, nameOf) => [
    // Thousands of exports would each cost time whenever an instance is made.
    [new RegExp(`^ \\(export "(?!(${KEPT})").*\\n`, 'gm'), () => ''],
    [/^ \(memory .*/m, () => `(memory $0 ${MEMORY_PAGES} ${MEMORY_PAGES})`],
    ...shallowFreeing(nameOf('_Py_Dealloc')),
    ...clippedRepeats(nameOf),
    addDefinitions(HASH_VALUES),
    ...METERING,
    ...wideHashes(listing, nameOf),
    ...directCalls(listing),
    ...gates(listing + HASH_VALUES, [
      ...new Set([...GATED.map(nameOf), ...recursiveFunctions(listing), ...RECURSIVE_HASHES]),
    ]),
  ]);
}
