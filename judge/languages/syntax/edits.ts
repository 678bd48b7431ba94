/** Makes a source's edits, within a count of work. */
import { sum } from '../../base/sequences.ts';
import type { Edit, EditOptions, Edits } from '../edit.ts';
import type { Dialect } from './dialect.ts';
import { excerptsOf } from './excerpts.ts';
import { adjustments } from './makers/adjustments.ts';
import { borrowings } from './makers/borrowings.ts';
import { callingEdits } from './makers/calls.ts';
import { conditionEdits } from './makers/conditions.ts';
import { constants, largerLimits, moveTables } from './makers/constants.ts';
import { conditionals, guards, insertions } from './makers/insertions.ts';
import { loopEdits } from './makers/loops.ts';
import { builtResults, placesOfBest, strayPrints, unreadFlags } from './makers/results.ts';
import { dropsAndMoves } from './makers/statements.ts';
import { confusedWords, otherMethods, otherVariables, swaps } from './makers/tokens.ts';
import { atTwinLines, everywhere } from './makers/twins.ts';
import { leakedInfinities, leftovers, otherExpressions, otherLinks } from './makers/values.ts';
import { type Maker, type Outline, outlineOf } from './outline.ts';
import type { Parsed } from './parsed.ts';
import { type Model, modelsFor, priceByShape } from './shown/models.ts';

/** The last five grow with the cube of an excerpt's size, and get the work that the others leave. */
const makersOf = (dialect: Dialect, models: Model[]): Maker[] => [
  ...dialect.traps,
  confusedWords,
  otherMethods,
  constants,
  largerLimits,
  moveTables,
  swaps,
  otherVariables,
  (outline) => adjustments(outline, dialect),
  leakedInfinities,
  leftovers,
  builtResults,
  unreadFlags,
  placesOfBest,
  (outline) => strayPrints(outline, dialect.speed),
  otherLinks,
  callingEdits,
  loopEdits,
  (outline) => borrowings(outline, models),
  dropsAndMoves,
  otherExpressions,
  conditionEdits,
  insertions,
  guards,
  conditionals,
];

/** In steps of work, each of which is some 60 ns. An edit also pays for the memory that it holds. */
const STEPS = { edit: 60, character: 0.25 };

class OutOfWork extends Error {}

/** Of the first excerpt, which is the whole of a small program. */
export function speedUpsOf(parsed: Parsed, { speedUps }: Dialect): Edit[] {
  const [excerpt] = speedUps ? excerptsOf(parsed.nodes, undefined).excerpts : [];
  return excerpt ? [...speedUps!(outlineOf(parsed, excerpt, () => {}))] : [];
}

/** Each maker gets an even share of the work that is left, so none can starve those after it. */
export function editsOf(
  parsed: Parsed,
  dialect: Dialect,
  { work: allowed = Infinity, doubtAt, shown = [] }: EditOptions,
): Edits {
  const { excerpts, isWhole } = excerptsOf(parsed.nodes, doubtAt);
  const made: Edits = { edits: [], work: 0, isWhole };
  let limit = 0;
  function spend(steps: number): void {
    if (made.work + steps > limit) throw new OutOfWork();
    made.work += steps;
  }
  const outlines = excerpts.map((excerpt) => outlineOf(parsed, excerpt, spend));
  const isSmall = isWhole && outlines.length === 1;
  const models = isSmall ? modelsFor(outlines[0], dialect, shown) : [];
  const makers = [
    ...makersOf(dialect, models),
    ...[everywhere, atTwinLines].map(
      (repeat) => (outline: Outline) => repeat(outline, within(outline)),
    ),
  ];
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
  const edits = tasks.flatMap((task) => task.edits);
  return {
    ...made,
    edits: models.length > 0 ? edits.map(priceByShape(outlines[0], models)) : edits,
  };
}
