import {
  EXPORTS,
  LISTING,
  STOCK_SHA256,
} from '../judge/languages/javascript/sandbox/build-facts.ts';
import {
  addDefinitions,
  addImports,
  atStartOf,
  editBinary,
  type Features,
  gates,
  insistOnDigest,
  METERING,
  recursiveFunctions,
} from './meter.ts';

export const QUICKJS_FEATURES: Features = (all) =>
  all.MVP |
  all.MutableGlobals |
  all.BulkMemory |
  all.BulkMemoryOpt |
  all.SignExt |
  all.NontrappingFPToInt;

/** For the head of `malloc`. QuickJS's collector counts blocks, so only large ones escape it. */
const countLargeBlocks = `
  local.get 0  i32.const 4096  i32.ge_u  if
    global.get $bytesToCollection  local.get 0  i32.sub  global.set $bytesToCollection
    global.get $bytesToCollection  i32.const 0  i32.lt_s  if  call $collectSoon  end
  end`;

const definitions = `
  (global $heapPages (export "heapPages") (mut i32) (i32.const 0))
  (global $bytesToCollection (export "bytesToCollection") (mut i32) (i32.const 0))
  (export "stackPointer" (global ${LISTING.stackPointer}))`;

export async function meterQuickJs(stock: Uint8Array): Promise<Uint8Array> {
  insistOnDigest(stock, STOCK_SHA256);
  return editBinary(stock, QUICKJS_FEATURES, (listing, nameOf) => [
    atStartOf(nameOf(EXPORTS.malloc), countLargeBlocks),
    ...METERING,
    // The memory has its full size from the start, so that no case sees what an earlier one grew.
    [/^ +memory\.size$/m, () => 'global.get $heapPages'],
    [LISTING.argumentGuard, () => `i64.const ${2 ** 20 - 1}`],
    // Of a negative BigInt and a negative number, the one with the larger exponent is the smaller.
    [LISTING.exponentOrder, (found) => `${found}  local.get $3  i32.xor`],
    ...gates(listing, [...new Set([LISTING.interpreter, ...recursiveFunctions(listing)])]),
    addImports('(import "frontier" "collectSoon" (func $collectSoon))'),
    addDefinitions(definitions),
  ]);
}
