import {
  EXPORTS,
  LISTING,
  RUNTIME_OFFSET,
  STACK_LIMIT_OFFSET,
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
  within,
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

/** Bytes of stack. They cover a built-in's own frames and a callback's. */
const BUILT_IN_ALLOWANCE = 512;

/**
 * Moves the stack's limit out for as long as a built-in runs, down to `stackFloor`, at no cost in gas. A
 * level through `forEach` takes over three times the stack of a plain one. A larger limit for all
 * would let every endless recursion go further, and some would run out of gas or heap first.
 */
const callWithAllowance = `
  (func ${LISTING.builtInCall} (param i32 i64 i64 i32 i32 i32) (result i64)
    (local $runtime i32) (local $limit i32) (local $moved i32)
    local.get 0  i32.load offset=${RUNTIME_OFFSET}  local.tee $runtime
    local.get $runtime  i32.load offset=${STACK_LIMIT_OFFSET}  local.tee $limit
    i32.const ${BUILT_IN_ALLOWANCE}  i32.sub  local.tee $moved
    global.get $stackFloor
    local.get $moved  global.get $stackFloor  i32.gt_s  select
    i32.store offset=${STACK_LIMIT_OFFSET}
    local.get 0  local.get 1  local.get 2  local.get 3  local.get 4  local.get 5
    call ${LISTING.builtInCall}.inner
    local.get $runtime  local.get $limit  i32.store offset=${STACK_LIMIT_OFFSET})`;

/** A whole backtrace from so deep could fill the heap, and hide an overflow behind the memory limit. */
const backtraceIsLongEnough = `
  global.get ${LISTING.stackPointer}  global.get $shortTracesBelow  i32.lt_u
  ${LISTING.backtraceLength}  i32.const 4096  i32.gt_u  i32.and`;

const definitions = `
  (global $shortTracesBelow (export "shortTracesBelow") (mut i32) (i32.const 0))
  (global $stackFloor (export "stackFloor") (mut i32) (i32.const 0))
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
    within(LISTING.backtrace, [
      [LISTING.backtraceEnds, (found) => `${found}  ${backtraceIsLongEnough}  i32.or`],
    ]),
    ...gates(listing, [...new Set([LISTING.interpreter, ...recursiveFunctions(listing)])]),
    [` (func ${LISTING.builtInCall} `, () => ` (func ${LISTING.builtInCall}.inner `],
    addDefinitions(callWithAllowance),
    addImports('(import "frontier" "collectSoon" (func $collectSoon))'),
    addDefinitions(definitions),
  ]);
}
