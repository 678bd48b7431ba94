/** Which variables a statement can see, and where each lies. */
import {
  entriesOf,
  type Entry,
  type Location,
  locationOf,
  rangesOf,
  TAG,
} from '../binary/dwarf.ts';
import { filesOf } from '../binary/lines.ts';
import { SOURCE_FILE } from '../compile/flags.ts';
import type { Statement } from './statements.ts';
import type { Field, Type, Variable } from './trace.ts';
import { isClosure, isLinked, typeReader, unaliased } from './types.ts';

/** A place in a function. At a loop's `turn`, what its head declares is there already. */
export interface Point {
  address: number;
  statement: Statement;
  isTurn?: boolean;
}

/** What a function's variables are sought in. */
export interface Text {
  statements: Statement[];
  tokens: Set<string>;
  statementAt(address: number): Statement | undefined;
}

const isCode = (type: Type): boolean =>
  type.kind === 'code' ||
  ((type.kind === 'reference' || type.kind === 'pointer') && isCode(type.item));

const bytesOf = (constant: bigint | Uint8Array): Uint8Array =>
  typeof constant === 'bigint'
    ? Uint8Array.from({ length: 16 }, (_, at) => Number((constant >> BigInt(8 * at)) & 255n))
    : constant.slice();

/** A field of what lies at a location, or of what that points to. */
function fieldAt({ from, offsets }: Location, field: Field, isPointer: boolean): Variable {
  const path = isPointer
    ? [...offsets, field.offset]
    : offsets.with(-1, offsets.at(-1)! + field.offset);
  return { name: field.name, type: field.type, place: { from, offsets: path } };
}

export function programOf(sections: Record<string, Uint8Array>) {
  const entries = entriesOf(sections);
  const files = filesOf(sections['.debug_line'], SOURCE_FILE).isOwn;
  const isOwn = (entry: Entry) => files[entry.file ?? entry.declaration?.file ?? 0];
  const locate = (entry: Entry) => locationOf(entry, sections);
  const { typeOf, fieldsOf } = typeReader(isOwn, locate);

  function variableOf(entry: Entry): Variable[] {
    const { name, type } = entry.declaration ?? entry;
    const place = entry.constant === undefined ? locate(entry) : bytesOf(entry.constant);
    return name && place ? [{ name, type: typeOf(entry.type ?? type), place }] : [];
  }

  const globals = entries
    .filter(({ tag, parent, constant }) =>
      tag === TAG.variable
        ? parent!.tag === TAG.unit || parent!.tag === TAG.namespace
        : tag === TAG.member && constant !== undefined,
    )
    .filter(isOwn)
    .flatMap(variableOf);

  /** Members go by their bare names, as in the source. An object that is linked to others is shown whole. */
  function membersOf(self: Variable): Variable[] {
    const object = self.type.kind === 'pointer' ? self.type.item : undefined;
    if (object?.kind !== 'struct') return [];
    return isLinked(object)
      ? [self]
      : object.fields.map((field) => fieldAt(self.place as Location, field, true));
  }

  /** What a method or a lambda reaches through its first parameter. */
  function reachedBy(routine: Entry): Variable[] {
    const owner = (routine.declaration ?? routine).parent!;
    const first = routine.children.find(({ tag }) => tag === TAG.parameter);
    const [self] = first ? variableOf(first) : [];
    if (!self) return [];
    if (!isClosure(owner)) return self.name === 'this' ? membersOf(self) : [];
    const given = unaliased(first!.type)!;
    if (given !== owner && unaliased(given.type) !== owner) return [];
    return fieldsOf(owner)
      .map((field) => fieldAt(self.place as Location, field, given !== owner))
      .flatMap((capture) => (capture.name === 'this' ? membersOf(capture) : capture));
  }

  /** Gives the variables at a point of the function, its own first. */
  function scopesOf(routine: Entry, text: Text) {
    const locals: { variable: Variable; isSeenAt(point: Point): boolean }[] = [];
    (function visit(scope: Entry): void {
      const ranges = rangesOf(scope, sections);
      const start = scope === routine ? undefined : text.statementAt(ranges[0]?.[0]);
      for (const entry of scope.children) {
        if (entry.tag === TAG.block) visit(entry);
        const isParameter = entry.tag === TAG.parameter;
        const [variable] = isParameter || entry.tag === TAG.variable ? variableOf(entry) : [];
        if (!variable || entry.isArtificial) continue;
        // DWARF gives a declaration's line, on which there may be several statements.
        const onLine = text.statements.filter(
          ({ line, lastLine }) => line <= entry.line! && entry.line! <= lastLine,
        );
        const naming = onLine.filter(({ tokens }) => tokens.includes(variable.name));
        const declared =
          naming.findLast(({ index }) => start && index <= start.index) ?? naming[0] ?? onLine[0];
        const from = isParameter ? -1 : (declared?.index ?? -1);
        // It gives a handler's parameter no scope of its own.
        const until = text.statements.find(
          ({ index, level }) =>
            declared?.tokens[0] === 'catch' && index > from && level <= declared.level,
        );
        const isSeenAt = ({ address, statement, isTurn }: Point) =>
          (scope === routine || ranges.some(([low, high]) => low <= address && address < high)) &&
          statement.index < (until?.index ?? Infinity) &&
          (statement.index > from ||
            (statement.index === from && !!isTurn && statement.tokens[0] !== 'while'));
        locals.push({ variable, isSeenAt });
      }
    })(routine);
    const outer = [...reachedBy(routine), ...globals.filter(({ name }) => text.tokens.has(name))];
    const members = new Set(outer.filter((variable) => !globals.includes(variable)));

    return (point: Point): { variables: Variable[]; locals: number } => {
      const seen = locals.filter(({ isSeenAt }) => isSeenAt(point)).map(({ variable }) => variable);
      // Inner scopes come later, and hide the outer.
      const named = new Map(seen.map((variable) => [variable.name, variable]));
      const own = [...named.values()].filter(({ type }) => !isCode(type)).length;
      for (const variable of outer) {
        const isHidden = named.has(variable.name);
        if (isHidden && !members.has(variable)) continue;
        const name = isHidden ? `this->${variable.name}` : variable.name;
        if (!isHidden || text.tokens.has('this')) named.set(name, { ...variable, name });
      }
      return { variables: [...named.values()].filter(({ type }) => !isCode(type)), locals: own };
    };
  }

  const routines = entries.filter(
    (entry) =>
      entry.tag === TAG.function &&
      entry.address !== undefined &&
      isOwn(entry) &&
      !entry.isArtificial &&
      !entry.declaration?.isArtificial,
  );
  return { routines, scopesOf, typeOf };
}
