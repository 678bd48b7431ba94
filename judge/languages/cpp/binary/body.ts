/** Rewrites one function. docs/cpp.md says what for. */
import { type Bytes, joined, listed, sized, unsigned } from './bytes.ts';
import { hooksOf, type Traced } from './hooks.ts';
import type { Row } from './lines.ts';
import type { Body, FunctionType } from './module.ts';
import {
  BULK,
  call,
  const32,
  const64,
  gasOf,
  get,
  getGlobal,
  isDivision,
  isLoad,
  isStore,
  OP,
  readOperand,
  set,
  setGlobal,
  tee,
  TYPE,
  typeStoredBy,
  UnknownInstruction,
  when,
} from './opcodes.ts';

/** The globals that rewriting adds, and exports by these names. */
export const REGISTERS = {
  gas: TYPE.i64,
  /** How many recursive calls are under way, and the number at which the next goes through its gate. */
  depth: TYPE.i32,
  boundary: TYPE.i32,
  stackLimit: TYPE.i64,
  /** The latest line of the user's, and the byte that their new variables hold. */
  line: TYPE.i32,
  fill: TYPE.i32,
};

/** Few programs compute a word of these bytes, and no pointer is one. */
export const FILL = 0xa5;

const FILLED = {
  [OP.load32]: [...const32((FILL * 0x01010101) | 0), OP.eq32],
  [OP.load64]: [OP.wrap, ...const32((FILL * 0x01010101) | 0), OP.eq32],
};

/** What a function needs to know of the module that it is in. */
export interface Context {
  /** Its addresses have 64 bits. */
  isWide: boolean;
  registers: Record<keyof typeof REGISTERS | 'stackPointer', number>;
  /** The new index for an old one. They throw for one that the module did not have. */
  functionAt(index: number): number;
  globalAt(index: number): number;
  /** The host's function that hears of a read of `FILL`. */
  onFilled: number;
  /** The old index of the one that hears of a missing return. */
  onNoReturn: number;
  /** The first of the recorder's hooks, in a traced build. */
  firstHook: number;
}

export interface Role {
  type: FunctionType;
  makesCalls: boolean;
  /** The import by which a recursive function gets a fresh stack of the host's. */
  gate?: number;
  /** For a function of the user's in a checked build. */
  rows?: Row[];
  traced?: Traced;
}

// prettier-ignore
const ENDS_A_RUN = new Set([
  OP.unreachable, OP.loop, OP.if, OP.else, OP.try, OP.catch, OP.catchAll, OP.delegate, OP.end, OP.br,
  OP.brIf, OP.brTable, OP.return, OP.call, OP.callIndirect, OP.throw, OP.rethrow,
]);

const GAS = Array.from({ length: 256 }, (_, op) => gasOf(op));
const BULK_GAS = 30;
const SPARE_TYPES = [TYPE.i32, TYPE.i64, TYPE.f32, TYPE.f64];

export function rewriteBody(body: Body, role: Role, context: Context): Bytes {
  const { type, gate, rows, traced } = role;
  const { registers, isWide } = context;
  const own = type.params.length + body.locals.reduce((all, [count]) => all + count, 0);
  const added = [TYPE.i64, TYPE.i32, TYPE.i64, ...SPARE_TYPES, ...(traced ? [TYPE.i32] : [])];
  // Gas is kept in a local, which the host can hold in a register, and handed over at calls.
  const [gas, depth, source] = [own, own + 1, own + 2];
  const spare = (of: number) => own + 3 + SPARE_TYPES.indexOf(of);
  const [spare32, spare64] = [spare(TYPE.i32), spare(TYPE.i64)];
  const hooks =
    traced &&
    hooksOf(traced, type, { gas, depth: own + added.length - 1, spare }, context.firstHook);

  const out: number[] = [];
  const emit = (...parts: (number | number[])[]) => {
    for (const part of parts) {
      if (typeof part === 'number') out.push(part);
      else out.push(...part);
    }
  };
  const saveGas = [...get(gas), ...setGlobal(registers.gas)];
  const loadGas = [...getGlobal(registers.gas), ...set(gas)];
  const checkGas = [...get(gas), ...const64(0), OP.less64, ...when(saveGas, OP.unreachable)];
  const setDepth = (more: number) =>
    gate === undefined
      ? []
      : [...get(depth), ...const32(more), OP.add32, ...setGlobal(registers.depth)];
  const leave = [...saveGas, ...(hooks?.leave ?? []), ...setDepth(0)];

  function moveStack(): void {
    const { stackPointer, stackLimit, fill } = registers;
    emit(getGlobal(stackPointer), set(source), tee(spare64), setGlobal(stackPointer));
    emit(get(spare64), getGlobal(stackLimit), OP.less64, when(saveGas, OP.unreachable));
    if (!rows) return;
    const size = [...get(source), ...get(spare64), OP.sub64, OP.wrap];
    emit(get(spare64), get(source), OP.less64);
    emit(when(get(spare64), OP.wrap, getGlobal(fill), size, OP.prefix, BULK.fill, 0));
  }

  function prepareBulk(kind: number): void {
    if (!isWide) emit(OP.extendUnsigned);
    emit(set(spare64), get(gas), get(spare64), const64(3), OP.shiftRight64, OP.sub64, set(gas));
    if (isWide && kind === BULK.copy) emit(set(source), OP.wrap, get(source), OP.wrap);
    if (isWide && kind === BULK.fill) emit(set(spare32), OP.wrap, get(spare32));
    emit(get(spare64), OP.wrap);
  }

  if (gate !== undefined) {
    emit(getGlobal(registers.depth), tee(depth), getGlobal(registers.boundary), OP.atLeast32);
    emit(when(...type.params.map((_, at) => get(at)), call(gate), OP.return), setDepth(1));
  }
  emit(loadGas, role.makesCalls ? checkGas : [], hooks?.enter ?? []);
  // A branch to the function's own end now lands before what it must do on leaving.
  emit(OP.block, type.results[0] ?? TYPE.none);

  const { code } = body;
  let [owed, row, line, noted] = [0, 0, 0, 0];
  for (const reader = { bytes: code, at: 0 }; reader.at < code.length;) {
    const start = reader.at;
    const op = code[reader.at++];
    const operand = readOperand(reader, op);
    const isCall = op === OP.call || op === OP.callIndirect;
    const isAccess = isLoad(op) || isStore(op);
    const isBulk = op === OP.prefix && operand >= BULK.copy;

    const pause = hooks?.before.get(body.address + start);
    if (pause) {
      emit(get(gas), const64(owed), OP.sub64, set(gas), saveGas, pause);
      owed = 0;
    }

    for (; rows && row < rows.length && rows[row].address <= body.address + start; row++)
      line = rows[row].line || line;
    // Clang places it at the function's head, but it happens at the closing brace.
    if (rows && op === OP.call && operand === context.onNoReturn)
      line = rows.reduce((last, one) => Math.max(last, one.line), line);
    if (
      line !== noted &&
      line > 0 &&
      (isCall || isAccess || isBulk || isDivision(op) || op === OP.unreachable)
    )
      emit(const32((noted = line)), setGlobal(registers.line));

    owed += isBulk ? BULK_GAS : GAS[op];
    if (ENDS_A_RUN.has(op)) {
      if (owed > 0) emit(get(gas), const64(owed), OP.sub64, set(gas));
      owed = noted = 0;
    }

    if (isCall || op === OP.throw || op === OP.rethrow || op === OP.unreachable) emit(saveGas);
    else if (op === OP.return) emit(leave);
    else if (isBulk) prepareBulk(operand);
    if (isWide && (isLoad(op) || op === OP.callIndirect)) emit(OP.wrap);
    if (isWide && isStore(op))
      emit(set(spare(typeStoredBy(op))), OP.wrap, get(spare(typeStoredBy(op))));
    if (op >= OP.localGet && op <= OP.localTee && operand >= own) throw new UnknownInstruction();

    if (op === OP.call) emit(call(context.functionAt(operand)));
    else if (isAccess) emit(op, code[start + 1], unsigned(operand % 2 ** 32));
    else if (op === OP.globalSet && isWide && context.globalAt(operand) === registers.stackPointer)
      moveStack();
    else if (op === OP.globalGet || op === OP.globalSet)
      emit(op, unsigned(context.globalAt(operand)));
    else for (let at = start; at < reader.at; at++) out.push(code[at]);

    if (isCall) emit(loadGas);
    else if (op === OP.loop) emit(checkGas);
    else if (op === OP.catch || op === OP.catchAll) emit(loadGas, checkGas, setDepth(1));
    else if (hooks && (op === OP.localSet || op === OP.localTee)) emit(hooks.afterSetting(operand));
    else if (rows && op in FILLED) {
      const held = op === OP.load32 ? spare32 : spare64;
      emit(tee(held), FILLED[op], when(call(context.onFilled)), get(held));
    }
  }
  emit(leave, OP.end);
  const locals = [...body.locals, ...added.map((of) => [1, of])];
  return sized(joined([listed(locals.map(([count, of]) => [...unsigned(count), of])), out]));
}
