/** Makes a source's edits, within a count of work. */
import { sum } from '../../base/sequences.ts';
import { type Edit, type EditOptions, type Edits, lineAt } from '../edit.ts';
import { COSTS } from './costs.ts';
import type { Dialect } from './dialect.ts';
import { excerptsOf } from './excerpts.ts';
import { adjustments } from './makers/adjustments.ts';
import { conditionEdits } from './makers/conditions.ts';
import { constants, moveTables } from './makers/constants.ts';
import { conditionals, guards, insertions } from './makers/insertions.ts';
import { dropsAndMoves } from './makers/statements.ts';
import { confusedWords, otherVariables, swaps } from './makers/tokens.ts';
import { leakedInfinities, otherExpressions } from './makers/values.ts';
import { type Maker, type Outline, outlineOf } from './outline.ts';
import type { Parsed } from './parsed.ts';

/** The last five grow with the cube of an excerpt's size, and get the work that the others leave. */
const makersOf = (dialect: Dialect): Maker[] => [
  ...dialect.traps,
  confusedWords,
  constants,
  moveTables,
  swaps,
  otherVariables,
  (outline) => adjustments(outline, dialect),
  leakedInfinities,
  dropsAndMoves,
  otherExpressions,
  conditionEdits,
  insertions,
  guards,
  conditionals,
];

/** In steps of work, each of which is some 60 ns. An edit also pays for the memory that it holds. */
const STEPS = { edit: 60, character: 0.25, searchedCharacter: 0.02 };

class OutOfWork extends Error {}

/** A slip that was pasted is made twice, so an edit is also tried wherever its line recurs. */
function* everywhere({ source, nodes, spend }: Outline, edits: Edit[]): Generator<Edit> {
  // The same text in a comment or a string has no node of its own.
  const ends = new Set(nodes.map(({ to }) => to));
  for (const {
    kind,
    splices: [{ from, to, text }, ...others],
    cost,
    trap,
  } of edits) {
    if (others.length > 0 || from === to || cost > COSTS.everywhere.upTo || trap) continue;
    spend(STEPS.searchedCharacter * source.length);
    const [before, after] = [
      /[\w$.]*\W{0,3}$/.exec(source.slice(Math.max(0, from - 30), from))![0],
      /^\W{0,3}[\w$.]*/.exec(source.slice(to, to + 30))![0],
    ];
    const pieces = source.split(before + source.slice(from, to) + after, 6);
    if (pieces.length < 3 || pieces.length > 5) continue;
    let at = 0;
    const splices = pieces
      .slice(0, -1)
      .map((piece) => {
        const start = at + piece.length + before.length;
        at = start + to - from + after.length;
        return { from: start, to: start + to - from, text };
      })
      .filter((splice) => ends.has(splice.to) || !ends.has(to));
    if (splices.length < 2) continue;
    const lines = splices.map((splice) => lineAt(source, splice.from));
    yield {
      kind,
      splices,
      lines,
      places: splices.length,
      cost: cost + COSTS.everywhere.ifRepeated,
    };
  }
}

/** Of the first excerpt, which is the whole of a small program. */
export function speedUpsOf(parsed: Parsed, { speedUps }: Dialect): Edit[] {
  const [excerpt] = speedUps ? excerptsOf(parsed.nodes, undefined).excerpts : [];
  return excerpt ? [...speedUps!(outlineOf(parsed, excerpt, () => {}))] : [];
}

/** Each maker gets an even share of the work that is left, so none can starve those after it. */
export function editsOf(
  parsed: Parsed,
  dialect: Dialect,
  { work: allowed = Infinity, doubtAt }: EditOptions,
): Edits {
  const { excerpts, isWhole } = excerptsOf(parsed.nodes, doubtAt);
  const made: Edits = { edits: [], work: 0, isWhole };
  let limit = 0;
  function spend(steps: number): void {
    if (made.work + steps > limit) throw new OutOfWork();
    made.work += steps;
  }
  const outlines = excerpts.map((excerpt) => outlineOf(parsed, excerpt, spend));
  const makers = [...makersOf(dialect), (outline: Outline) => everywhere(outline, within(outline))];
  const tasks = makers.flatMap((make) =>
    outlines.map((outline) => ({ make, outline, edits: [] as Edit[] })),
  );
  const within = (outline: Outline): Edit[] =>
    tasks.flatMap((task) => (task.outline === outline ? task.edits : []));

  for (const [at, { make, outline, edits }] of tasks.entries()) {
    limit = made.work + (allowed - made.work) / (tasks.length - at);
    try {
      for (const edit of make(outline)) {
        const { splices } = edit;
        spend(STEPS.edit + STEPS.character * sum(splices.map(({ text }) => text.length)));
        if (splices.some(({ from, to, text }) => parsed.source.slice(from, to) !== text))
          edits.push(edit);
      }
    } catch (error) {
      if (!(error instanceof OutOfWork)) throw error;
      made.isWhole = false;
    }
  }
  return { ...made, edits: tasks.flatMap(({ edits }) => edits) };
}
