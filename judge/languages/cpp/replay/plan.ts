/** Finds where the user's functions pause, and what can be seen there. */
import { type Entry, frameLocalOf } from '../binary/dwarf.ts';
import type { Pause, Traced } from '../binary/hooks.ts';
import type { Row } from '../binary/lines.ts';
import type { Body, Module } from '../binary/module.ts';
import { OP, readOperand } from '../binary/opcodes.ts';
import { type Statement, type Statements, statementsOf } from './statements.ts';
import type { Trace } from './trace.ts';
import { isClosure, plainName, unaliased } from './types.ts';
import { type Point, programOf } from './variables.ts';

const OPENERS = [OP.block, OP.loop, OP.if, OP.try];
const MARKERS = [...OPENERS, OP.else, OP.end, OP.catch, OP.catchAll, OP.delegate];

interface Instruction extends Point {
  op: number;
  /** For the jump back that ends a turn of the statement's loop: where that loop's code begins. */
  loop?: number;
}

const isCloser = ({ tokens }: Statement): boolean => tokens[0] === '}';

/** Those that do something for one of the user's statements. */
function instructionsOf({ code, address: base }: Body, rows: Row[], source: Statements) {
  const found: Instruction[] = [];
  const loops: (number | undefined)[] = [];
  let next = rows.findIndex(({ address }) => address > base);
  for (const reader = { bytes: code, at: 0 }; reader.at < code.length;) {
    const [address, op] = [base + reader.at, code[reader.at++]];
    const operand = readOperand(reader, op);
    if (OPENERS.includes(op)) loops.push(op === OP.loop ? base + reader.at : undefined);
    if (op === OP.end || op === OP.delegate) loops.pop();
    while (rows[next]?.address <= address) next++;
    const { line = 0, column = 0 } = rows[next - 1] ?? {};
    const statement = source.at(line, column);
    if (!statement || MARKERS.includes(op)) continue;
    // A jump back stands at its loop's first word, which may be a macro, or else at a range's colon.
    const [word] = statement.tokens;
    const isAtHead = word === 'for' || (line === statement.line && column === statement.column);
    const isLoop = op === OP.br && isAtHead && !/^(continue|goto|}|if)$/.test(word);
    found.push({ address, op, statement, loop: isLoop ? loops.at(-1 - operand) : undefined });
  }
  return found;
}

/**
 * A statement is entered only at its first instruction. Later ones may be destructors, which Clang
 * puts on the last token of a scope whether or not that statement ran. Each is given with its address.
 */
function pointsOf(instructions: Instruction[]): [number, Point][] {
  const heads = new Set(
    instructions.map(({ statement }) => !isCloser(statement) && statement.owner),
  );
  const own = instructions.filter(({ statement }) => !isCloser(statement) && !heads.has(statement));
  return [...new Set(own.map(({ statement }) => statement))]
    .sort((a, b) => a.index - b.index)
    .flatMap((statement) => {
      const its = own.filter((instruction) => instruction.statement === statement);
      const turns = new Map(
        its.flatMap((one) => (one.loop ? [[one.loop, { ...one, isTurn: true }]] : [])),
      );
      const loop = Math.min(...turns.keys());
      const hasStart =
        turns.size === 0 || its.some(({ address, op }) => address < loop && op !== OP.br);
      return [...(hasStart ? [[its[0].address, its[0]] as [number, Point]] : []), ...turns];
    });
}

/** A lambda goes by the variable that it is given to. */
function nameOf(routine: Entry, head?: Statement): string {
  const declared = routine.declaration ?? routine;
  if (!isClosure(declared.parent!)) return plainName(declared);
  const at = head?.tokens.indexOf('=') ?? -1;
  return at > 0 && head!.tokens[at + 1] === '[' ? head!.tokens[at - 1] : '(lambda)';
}

/** `traced` is by body. */
export function planOf(
  module: Module,
  rows: Row[],
  text: string,
): { trace: Trace; traced: Traced[] } {
  const source = statementsOf(text);
  const { routines, scopesOf, typeOf } = programOf(module.custom);
  const trace: Trace = { stops: [], routines: [] };
  const traced: Traced[] = [];

  for (const routine of routines) {
    const at = module.bodies.findIndex(({ address }) => address >= routine.address!);
    const instructions = at < 0 ? [] : instructionsOf(module.bodies[at], rows, source);
    if (instructions.length === 0) continue;
    const points = pointsOf(instructions);
    // A constructor also has the code of its members' initialisers, which stand outside it.
    const head = (instructions.findLast(({ op }) => op === OP.return) ?? instructions.at(-1)!)
      .statement.owner;
    const last = instructions
      .filter(({ statement }) => statement.owner === head)
      .reduce((a, b) => (b.statement.index > a.statement.index ? b : a));
    const statements = source.all.slice(head ? head.index + 1 : 0, last.statement.index + 1);
    const variablesAt = scopesOf(routine, {
      statements,
      tokens: source.tokensIn(statements),
      statementAt: (address) => instructions.find((one) => one.address >= address)?.statement,
    });

    function addStop(point: Point, isEnd?: true): number {
      const { variables, locals } = variablesAt(point);
      const { line, lastLine, tokens } = point.statement;
      const names = variables.map(({ name }) => name);
      const within = nameOf(routine, head);
      const isThrow = tokens[0] === 'throw';
      const site = { line, lastLine, isThrow, isEnd, inHandler: false, within, names, locals };
      return trace.stops.push({ site, variables, isReturn: tokens[0] === 'return' }) - 1;
    }

    const first = trace.stops.length;
    const pauses = points.map(([address, point]): Pause => ({
      address,
      hook: 'step',
      site: addStop(point),
    }));
    const end = addStop({ address: -1, statement: last.statement }, true);
    // Destructors are called at a closing brace, and an exit shows the variables from before that.
    for (const { address, op, statement } of instructions)
      if (isCloser(statement) && op === OP.call)
        pauses.push({ address, hook: 'close', site: statement === last.statement ? end : -1 });

    const returned = unaliased(routine.type ?? routine.declaration?.type);
    const { results } = module.types[module.bodies[at].type];
    const result = returned && typeOf(returned);
    const places = trace.stops
      .slice(first)
      .flatMap(({ variables }) => variables.map(({ place }) => place));
    traced[at] = {
      routine:
        trace.routines.push({ first, end, result, returnsInMemory: results.length === 0 }) - 1,
      frameLocal: frameLocalOf(routine),
      pauses,
      watched: places.flatMap((place) =>
        'from' in place && typeof place.from === 'number' ? place.from : [],
      ),
    };
  }
  return { trace, traced };
}
