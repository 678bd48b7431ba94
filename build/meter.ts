import { createHash } from 'node:crypto';
import {
  EXPORTS,
  LISTING,
  STOCK_SHA256,
} from '../judge/languages/javascript/sandbox/build-facts.ts';

const STEP_GAS = 16;

const charge = `
  global.get $gas  i64.const ${STEP_GAS}  i64.sub  global.set $gas`;

const trapWhenEmpty = `
  global.get $gas  i64.const 0  i64.lt_s  if  unreachable  end`;

/** Charges a quarter of the byte count that lies on top of the operand stack, and leaves it there. */
const chargeBytes = `
  global.set $bytes
  global.get $gas  global.get $bytes  i32.const 2  i32.shr_u  i64.extend_i32_u  i64.sub
  global.set $gas
  global.get $bytes`;

/** For the head of `malloc`. QuickJS's collector counts blocks, so only large ones escape it. */
const countLargeBlocks = `
  local.get 0  i32.const 4096  i32.ge_u  if
    global.get $bytesToCollection  local.get 0  i32.sub  global.set $bytesToCollection
    global.get $bytesToCollection  i32.const 0  i32.lt_s  if  call $collectSoon  end
  end`;

const params = `(param ${LISTING.interpreterParams.join(' ')}) (result i64)`;
const passParams = LISTING.interpreterParams.map((_, index) => `local.get ${index}`).join(' ');

const addedImports = `
  (import "frontier" "switchStack" (func $switchStack ${params}))
  (import "frontier" "collectSoon" (func $collectSoon))`;

/**
 * Every call of the interpreter passes through this gate, which asks the host for a new native
 * stack when the present one has no frames left. It costs no gas, so hosts that never switch agree
 * with those that do.
 */
const addedDefinitions = `
  (global $gas (export "gas") (mut i64) (i64.const 0))
  (global $heapPages (export "heapPages") (mut i32) (i32.const 0))
  (global $framesLeft (export "framesLeft") (mut i32) (i32.const 0))
  (global $bytesToCollection (export "bytesToCollection") (mut i32) (i32.const 0))
  (global $bytes (mut i32) (i32.const 0))
  (export "stackPointer" (global ${LISTING.stackPointer}))
  (export "interpret" (func $interpret))
  (func ${LISTING.interpreter} ${params}
    ${trapWhenEmpty}
    global.get $framesLeft  i32.eqz  if  ${passParams}  call $switchStack  return  end
    global.get $framesLeft  i32.const 1  i32.sub  global.set $framesLeft
    ${passParams}  call $interpret
    global.get $framesLeft  i32.const 1  i32.add  global.set $framesLeft)`;

type Edit = [pattern: RegExp | string, replace: (match: string) => string];

/** An edit that matched nothing would leave a part of the engine unmetered, so it is an error. */
export const rewrite = (listing: string, edits: Edit[]): string =>
  edits.reduce((text, [pattern, replace]) => {
    const edited = text.replace(pattern, replace);
    if (edited === text) throw new Error(`Nothing in the engine matches ${pattern}.`);
    return edited;
  }, listing);

/** Turns the stock QuickJS binary into one that counts its own work. See docs/sandbox.md. */
export async function meter(stock: Uint8Array): Promise<Uint8Array> {
  if (createHash('sha256').update(stock).digest('hex') !== STOCK_SHA256) {
    throw new Error(
      'The QuickJS binary has changed: check judge/languages/javascript/sandbox/build-facts.ts.',
    );
  }
  const { default: binaryen } = await import('binaryen');
  const { MVP, MutableGlobals, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt } =
    binaryen.Features;
  const features = MVP | MutableGlobals | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt;

  const original = binaryen.readBinary(stock);
  original.setFeatures(features);
  const malloc = binaryen.getExportInfo(original.getExport(EXPORTS.malloc)).value;
  const listing = rewrite(original.emitStackIR(), [
    [
      new RegExp(`^ \\(func \\$${malloc} .*(\\n {2}\\(local .*)*`, 'm'),
      (head) => head + countLargeBlocks,
    ],
    [/^ \(func .*(\n {2}\(local .*)*/gm, (head) => head + charge],
    [/^ +loop .*/gm, (head) => head + charge + trapWhenEmpty],
    [/^ +memory\.(copy|fill)$/gm, (operation) => `${chargeBytes}\n${operation}`],
    // The memory has its full size from the start, so that no case sees what an earlier one grew.
    [/^ +memory\.size$/m, () => 'global.get $heapPages'],
    [LISTING.argumentGuard, () => `i64.const ${2 ** 20 - 1}`],
    [`(func ${LISTING.interpreter} `, () => '(func $interpret '],
    [/^ \(global /m, (first) => addedImports + first],
    [/\)\s*$/, () => `${addedDefinitions})`],
  ]);

  const metered = binaryen.parseText(listing);
  metered.setFeatures(features);
  if (!metered.validate()) throw new Error('The metered QuickJS binary is not valid.');
  return metered.emitBinary();
}
