/** Makes a stock WebAssembly binary count its own work and its depth. See docs/sandbox.md. */
import { createHash } from 'node:crypto';
import type Binaryen from 'binaryen';

const STEP_GAS = 16;

const charge = (gas = STEP_GAS): string => `
  global.get $gas  i64.const ${gas}  i64.sub  global.set $gas`;

const trapWhenEmpty = `
  global.get $gas  i64.const 0  i64.lt_s  if  unreachable  end`;

/** Charges a quarter of the byte count that lies on top of the operand stack, and leaves it there. */
const chargeBytes = `
  global.set $bytes
  global.get $gas  global.get $bytes  i32.const 2  i32.shr_u  i64.extend_i32_u  i64.sub
  global.set $gas
  global.get $bytes`;

const GLOBALS = `
  (global $gas (export "gas") (mut i64) (i64.const 0))
  (global $framesLeft (export "framesLeft") (mut i32) (i32.const 1000))
  (global $bytes (mut i32) (i32.const 0))`;

/** An edit of Binaryen's listing of the binary. */
export type Rewrite = [pattern: RegExp | string, replace: (match: string) => string];

/** An edit that matched nothing would leave a part of the engine unmetered, so it is an error. */
export const rewrite = (listing: string, edits: Rewrite[]): string =>
  edits.reduce((text, [pattern, replace]) => {
    const edited = text.replace(pattern, replace);
    if (edited === text) throw new Error(`Nothing in the engine matches ${pattern}.`);
    return edited;
  }, listing);

/** `name` is such as `$202`, and by default any name. */
const headOf = (name?: string): RegExp =>
  new RegExp(`^ \\(func ${name ? `\\${name}(?= |$)` : ''}.*(\\n {2}\\(local .*)*`, 'gm');

export const atStartOf = (name: string, code: string): Rewrite => [
  headOf(name),
  (head) => head + code,
];

/** Edits that reach no further than one function. */
export const within = (name: string, edits: Rewrite[]): Rewrite => [
  new RegExp(`^ \\(func \\${name} [^]*?^ \\)$`, 'm'),
  (body) => rewrite(body, edits),
];

export const addImports = (text: string): Rewrite => [
  /^ \(import /m,
  (first) => `${text}\n${first}`,
];

export const addDefinitions = (text: string): Rewrite => [/\)\s*$/, () => `${text})`];

export const METERING: Rewrite[] = [
  [headOf(), (head) => head + charge()],
  [/^ +loop .*/gm, (head) => head + charge() + trapWhenEmpty],
  [/^ +memory\.(copy|fill)$/gm, (operation) => `${chargeBytes}\n${operation}`],
  addDefinitions(GLOBALS),
];

/** The functions that pointers stand for, by pointer. */
export const tableOf = (listing: string): string[] => [
  '',
  .../^ \(elem \S+ \(table \$0\) \(i32.const 1\) func (.*)\)$/m.exec(listing)![1].split(' '),
];

/** The functions that call themselves. */
export const recursiveFunctions = (listing: string): string[] =>
  listing
    .split(/^ \(func /m)
    .slice(1)
    .map((body) => ({ body, name: /^\S+/.exec(body)![0] }))
    .filter(({ body, name }) => body.includes(`call ${name}\n`))
    .map(({ name }) => name);

/**
 * Every call of these functions passes through a gate, which asks the host for a new native stack
 * when the present one has no frames left. A gate costs no gas, so hosts that never switch agree
 * with those that do. judge/wasm/stacks.ts is the other side.
 */
export function gates(listing: string, names: string[]): Rewrite[] {
  const parts = names.map((name) => {
    const head = headOf(name).exec(listing)![0].split('\n')[0];
    const params = [...head.matchAll(/\(param \S+ (\w+)\)/g)].map(([, type]) => type);
    const type = `(param ${params.join(' ')}) ${/\(result.*?\)/.exec(head) ?? ''}`;
    const pass = params.map((_, index) => `local.get ${index}`).join(' ');
    return {
      import: `(import "gates" "${name}" (func ${name}.switch ${type}))`,
      definition: `
        (export "${name}" (func ${name}.inner))
        (func ${name} ${type}
          ${trapWhenEmpty}
          global.get $framesLeft  i32.eqz  if  ${pass}  call ${name}.switch  return  end
          global.get $framesLeft  i32.const 1  i32.sub  global.set $framesLeft
          ${pass}  call ${name}.inner
          global.get $framesLeft  i32.const 1  i32.add  global.set $framesLeft)`,
    };
  });
  const gated = new Set(names);
  return [
    [/(?<=^ \(func )\S+/gm, (name) => (gated.has(name) ? `${name}.inner` : name)],
    addImports(parts.map((part) => part.import).join('\n')),
    addDefinitions(parts.map((part) => part.definition).join('\n')),
  ];
}

async function read(binary: Uint8Array, features: (all: typeof Binaryen.Features) => number) {
  const { default: binaryen } = await import('binaryen');
  const enabled = features(binaryen.Features);
  const module = binaryen.readBinary(binary);
  module.setFeatures(enabled);
  return { binaryen, module, enabled };
}

/** An engine's build facts hold for one binary only. */
export function insistOnDigest(stock: Uint8Array, sha256: string): void {
  if (createHash('sha256').update(stock).digest('hex') !== sha256) {
    throw new Error("An engine's binary has changed: check its build-facts.ts.");
  }
}

export type Features = Parameters<typeof read>[1];

/** Finds an export's name in the listing. */
export type NameOf = (exported: string) => string;

export async function editBinary(
  binary: Uint8Array,
  features: Features,
  editsFor: (listing: string, nameOf: NameOf) => Rewrite[],
): Promise<Uint8Array> {
  const { binaryen, module, enabled } = await read(binary, features);
  const nameOf = (exported: string) =>
    `$${binaryen.getExportInfo(module.getExport(exported)).value}`;
  const listing = module.emitStackIR();
  const edited = binaryen.parseText(rewrite(listing, editsFor(listing, nameOf)));
  edited.setFeatures(enabled);
  if (!edited.validate()) throw new Error('The edited engine is not valid.');
  return edited.emitBinary();
}

/** The same engine, able to save its native stack at a gate and resume it later. Gas is unchanged. */
export async function unwindable(metered: Uint8Array, features: Features): Promise<Uint8Array> {
  const { binaryen, module } = await read(metered, features);
  binaryen.setOptimizeLevel(1);
  binaryen.setPassArgument('asyncify-imports', 'gates.*');
  module.runPasses(['asyncify']);
  return module.emitBinary();
}
