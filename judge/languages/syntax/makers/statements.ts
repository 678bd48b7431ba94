/** Edits that drop, change or move a statement. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { distance, type Gap, gapsOf, lifted, removal, statementsOf } from '../gaps.ts';
import { knownAt, type Outline, renamed, replacing, returnedValues } from '../outline.ts';
import { distinct, fitting } from '../phrases/phrase.ts';
import { covers, descendants, functionAround, lastLineOf, type Node, sibling } from '../tree.ts';

const FARTHEST_MOVE = 14;

const isShort = (statement: Node): boolean => lastLineOf(statement) - statement.line <= 3;

function* otherExits(outline: Outline, statement: Node): Generator<Edit> {
  const { is, text } = statement;
  const kind = 'change-statement';
  if (is.return)
    yield replacing(
      statement,
      text.replace(/^return[^;]*/, 'continue'),
      kind,
      COSTS.exit.toContinue,
    );
  if (!is.jump) return;
  for (const value of distinct(returnedValues(outline, functionAround(statement))))
    yield replacing(
      statement,
      text.replace(/^\w+/, () => `return ${value.text}`),
      kind,
      COSTS.exit.toReturn,
    );
}

/** A statement after `else` that should run either way. */
function* withoutElse(statement: Node): Generator<Edit> {
  const word = sibling(statement, -1);
  if (word?.text !== 'else' || !statement.parent!.parent!.is.block) return;
  yield replacing({ ...word, to: statement.from }, '', 'drop-condition', COSTS.drop.else);
}

/** For a call of the program's own function whose result is thrown away. */
function* usesOfResult({ write, variables }: Outline, statement: Node): Generator<Edit> {
  const call = statement.is.effect ? statement.children[0]?.call : undefined;
  if (!call || !variables.some(({ name }) => name === call.name)) return;
  const { text } = call.node;
  const forms = [
    `return ${text}`,
    write.guard(text, `return ${write.literal(true)}`),
    write.guard(write.not + text, `return ${write.literal(false)}`),
  ];
  for (const form of forms) yield replacing(call.node, form, 'use-result', COSTS.call.resultUsed);
}

/** Where the names that a declaration introduces are used. */
const usesAfter = ({ nodes }: Outline, declaration: Node, names: Node[]): Node[] =>
  nodes.filter(
    ({ is, text, from }) =>
      is.variable &&
      from > declaration.to &&
      covers(declaration.parent!, from) &&
      names.some((name) => name.text === text),
  );

function* moves(outline: Outline, statement: Node, gaps: Gap[]): Generator<Edit> {
  const { base, linesPerUnit, ifMidBlock, ifLong } = COSTS.move;
  const { line } = statement;
  const [within, taken] = [functionAround(statement), removal(outline, statement)];
  const own = descendants(statement).filter((node) =>
    outline.variables.some((variable) => variable.node === node),
  );
  const needed = {
    text: renamed(statement.text, Object.fromEntries(own.map(({ text }) => [text, '0']))),
  };
  const mustReach =
    outline.grammar.types && statement.is.declaration ? usesAfter(outline, statement, own) : [];
  for (const gap of gaps) {
    if (mustReach.some(({ from }) => from < gap.at || !covers(gap.block, from))) continue;
    const isSamePlace =
      gap.before === statement ||
      gap.after === statement ||
      (covers(statement, gap.at) && covers(statement, gap.block.from));
    const away = Math.min(distance(gap, line), distance(gap, lastLineOf(statement)));
    if (isSamePlace || gap.within !== within || away > FARTHEST_MOVE) continue;
    if (fitting(outline, [needed], knownAt(outline, gap.at)).length === 0) continue;
    const isAtEdge = !gap.before || !gap.after || gap.before.is.loop || gap.after.is.loop;
    // An insertion may begin where the removed line ends.
    const put = gap
      .put(lifted(outline, statement))
      .map((one) =>
        one.from > taken.from && one.to < taken.to ? { ...one, from: taken.to, to: taken.to } : one,
      );
    yield {
      splices: [taken, ...put],
      lines: [line, ...gap.lines],
      kind: 'move-statement',
      cost:
        base +
        away / linesPerUnit +
        (isAtEdge || away <= 1 ? 0 : ifMidBlock) +
        (isShort(statement) ? 0 : ifLong),
    };
  }
}

export function* dropsAndMoves(outline: Outline): Generator<Edit> {
  const gaps = gapsOf(outline);
  for (const statement of statementsOf(outline)) {
    if (!statement.is.declaration)
      yield {
        splices: [removal(outline, statement)],
        lines: [statement.line],
        kind: 'drop-statement',
        cost: COSTS.drop[isShort(statement) ? 'short' : 'long'],
      };
    yield* withoutElse(statement);
    yield* otherExits(outline, statement);
    yield* usesOfResult(outline, statement);
    yield* moves(outline, statement, gaps);
  }
}
