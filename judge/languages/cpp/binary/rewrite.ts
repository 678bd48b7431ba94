/**
 * Makes what the linker wrote fit for the sandbox. It is metered, and its 64-bit addresses are cut to
 * the 32 bits that every browser runs. Its memory comes from the host.
 */
import { type Context, REGISTERS, rewriteBody } from './body.ts';
import { type Bytes, joined, listed, named, sized, unsigned } from './bytes.ts';
import { calleesOf, recursiveAmong } from './calls.ts';
import { HOOKS, importOf, type Traced } from './hooks.ts';
import type { Row } from './lines.ts';
import { type FunctionType, KIND, type Module, SECTION } from './module.ts';
import {
  call,
  const32,
  const64,
  get,
  getGlobal,
  OP,
  setGlobal,
  TYPE,
  UnknownInstruction,
} from './opcodes.ts';

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const [FUNCTION_TYPE, FUNCTION_REFERENCE] = [0x60, 0x70];

/** The sandbox's gate of this name calls the export of this name. */
export const GATE = 'gate';

export interface Options {
  /** What the 32-bit support module exports. Absent for that module itself. */
  support?: Record<string, FunctionType>;
  rows?: Row[];
  /** By body, for a traced build. */
  traced?: Traced[];
}

/** Calls a function of the support module, narrowing pointers and sizes, and takes over its gas. */
function adapter(seen: FunctionType, real: FunctionType, target: number, gas: number): Bytes {
  const SUPPORTS_GAS = 0;
  const code = [
    seen.params.flatMap((type, at) => (type === real.params[at] ? get(at) : [...get(at), OP.wrap])),
    call(target),
    seen.results[0] === real.results[0] ? [] : [OP.extendUnsigned],
    [...getGlobal(gas), ...getGlobal(SUPPORTS_GAS), ...const64(SUPPORT_GAS), OP.sub64, OP.add64],
    [...setGlobal(gas), ...const64(SUPPORT_GAS), ...setGlobal(SUPPORTS_GAS), OP.end],
  ];
  return sized([0, ...code.flat()]);
}

/** The support module's own meter holds this much before each call. */
export const SUPPORT_GAS = 2 ** 31 - 1;

export function rewrite(
  module: Module,
  { support, rows = [], traced }: Options,
): Uint8Array<ArrayBuffer> {
  const { bodies } = module;
  const types = [...module.types];
  const imported = (from: string, name: string, type: FunctionType): Bytes => {
    const index = types.includes(type) ? types.indexOf(type) : types.push(type) - 1;
    return joined([named(from), named(name), [KIND.function], unsigned(index)]);
  };
  const supportOf = (name: string) =>
    support && Object.hasOwn(support, name) ? support[name] : undefined;
  const callees = calleesOf(module);
  const gated = support ? [...recursiveAmong(callees)] : [];
  const functions = [
    ...module.imports.map(({ name, type }) =>
      imported(supportOf(name) ? 'support' : 'host', name, supportOf(name) ?? types[type]),
    ),
    ...gated.map((body) => imported(GATE, `${GATE}${body}`, types[bodies[body].type])),
    ...Object.entries(traced ? HOOKS : {}).map(([hook, type]) =>
      imported('host', importOf(hook), type),
    ),
    ...(support ? [imported('host', '__judge_read_fill', { params: [], results: [] })] : []),
  ];
  const adapted = [...module.imports.keys()].filter((at) => supportOf(module.imports[at].name));
  const firstGlobal = support ? 1 : 0;
  const registers = Object.keys(REGISTERS).map((name, at): [string, number] => [
    name,
    firstGlobal + module.globals.length + at,
  ]);

  const context: Context = {
    isWide: !!support,
    registers: {
      ...Object.fromEntries(registers),
      stackPointer: firstGlobal,
    } as Context['registers'],
    functionAt(index) {
      const body = index - module.imports.length;
      if (body >= bodies.length) throw new UnknownInstruction();
      if (body >= 0) return functions.length + body;
      return adapted.includes(index)
        ? functions.length + bodies.length + adapted.indexOf(index)
        : index;
    },
    globalAt(index) {
      if (index >= module.globals.length) throw new UnknownInstruction();
      return firstGlobal + index;
    },
    onFilled: functions.length - 1,
    onNoReturn: module.imports.findIndex(({ name }) => name === '__ubsan_handle_missing_return'),
    firstHook: module.imports.length + gated.length,
  };

  let row = 0;
  const code = bodies.map((body, at) => {
    const first = row;
    while (row < rows.length && rows[row].address <= body.address + body.code.length) row++;
    const own = rows.slice(first, row);
    const role = {
      type: types[body.type],
      makesCalls: callees[at].length > 0,
      gate: gated.includes(at) ? module.imports.length + gated.indexOf(at) : undefined,
      rows: own.some(({ line }) => line > 0) ? own : undefined,
      traced: traced?.[at],
    };
    return rewriteBody(body, role, context);
  });
  for (const at of adapted) {
    const { name, type } = module.imports[at];
    code.push(adapter(types[type], supportOf(name)!, at, context.registers.gas));
  }

  const exported = (name: string, kind: number, index: number) =>
    joined([named(name), [kind], unsigned(index)]);
  const constant = (value: number) => [...const32(value), OP.end];
  const sections: [number, Bytes[]][] = [
    [
      SECTION.type,
      types.map(({ params, results }) => joined([[FUNCTION_TYPE], sized(params), sized(results)])),
    ],
    [
      SECTION.import,
      [
        ...functions,
        joined([named('host'), named('memory'), [KIND.memory, 0, 1]]),
        ...(support ? [joined([named('support'), named('gas'), [KIND.global, TYPE.i64, 1]])] : []),
      ],
    ],
    [
      SECTION.function,
      [...bodies, ...adapted.map((at) => module.imports[at])].map(({ type }) => unsigned(type)),
    ],
    [SECTION.table, [[FUNCTION_REFERENCE, 0, ...unsigned(module.table.length + 1)]]],
    [SECTION.tag, module.tags.map((type) => [0, ...unsigned(type)])],
    [
      SECTION.global,
      [
        ...module.globals.map(({ bytes }) => bytes),
        ...Object.values(REGISTERS).map((type) => [
          type,
          1,
          ...(type === TYPE.i32 ? const32 : const64)(0),
          OP.end,
        ]),
      ],
    ],
    [
      SECTION.export,
      [
        ...module.exports
          .filter(({ kind }) => kind === KIND.function)
          .map(({ name, index }) => exported(name, KIND.function, context.functionAt(index))),
        ...gated.map((body) => exported(`${GATE}${body}`, KIND.function, functions.length + body)),
        ...Object.entries(context.registers).map(([name, index]) =>
          exported(name, KIND.global, index),
        ),
      ],
    ],
    [
      SECTION.element,
      [
        joined([
          [0],
          constant(1),
          listed(module.table.map((index) => unsigned(context.functionAt(index)))),
        ]),
      ],
    ],
    [SECTION.code, code],
    [
      SECTION.data,
      module.data.map(({ address, bytes }) => joined([[0], constant(address), sized(bytes)])),
    ],
  ];
  return joined([
    HEADER,
    ...sections.flatMap(([id, items]) => (items.length > 0 ? [[id], sized(listed(items))] : [])),
  ]);
}
