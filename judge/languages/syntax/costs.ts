/**
 * What each edit costs: the commoner the slip that it undoes, the less. Changing an operator costs 1.
 * Entries that begin with `if` or `per` are added to the others of their row, and those with `off` taken away.
 * They were tuned on tests/slips/tuning.txt and cpp-tuning.txt.
 */
export const COSTS = {
  trap: 0,
  /** A check that the failing cases point to. */
  missingCheck: 1.4,
  /** Edits that a runtime error points to. A `word` is the very one that the error calls for. */
  crash: {
    word: 0,
    name: 0.1,
    perUnlikeness: 0.5,
    lookup: 0.4,
    filling: 0.5,
    loopTest: 0.5,
    clause: 0.6,
    exit: 0.8,
    perExit: 0.03,
    ifAtTop: -0.02,
    conditional: 0.9,
    choice: 1,
    ifHiding: 1.5,
  },
  /** The same edit wherever its text recurs, if it costs at most `upTo`. */
  everywhere: { upTo: 2.3, ifRepeated: 0.8 },
  /** The same edit in lines of the same shape. */
  twins: { upTo: 2.6, ifRepeated: 0.7 },

  /** A piece of a shown solution. The matching of its names adds to it. */
  borrowed: {
    statement: 1.7,
    ifOtherDepth: 1.2,
    ifOtherPlace: 0.6,
    ifNearlyThere: 1.2,
    piece: 1.7,
    perDifference: 1.2,
    ifMatched: 1,
    result: 2,
    clause: 2.2,
  },
  match: { unlike: 0.4, perRival: 2, otherSolution: 1.2 },
  /** For each three tokens in a row that a shown solution has, and that an edit costing at most `upTo` makes or breaks. */
  shape: { perTrigram: 0.2, off: 0.6, most: 0.4, upTo: 4.4 },

  word: { base: 1, perRow: 0.6 },
  field: 2.8,
  method: { base: 1.9, ifThroughout: 0.2 },
  number: { near: 1.2, far: 2, written: 3.2, quoted: 2 },
  /** A number that stands for infinity or for the most items, at all its places. */
  larger: { base: 1.3, ifSmall: 0.6 },
  string: { unquoted: 1.5, other: 2, alphabet: 1 },
  table: { completed: 1, corrected: 1.4, shortened: 2.4 },
  /** Those that cost at most `upTo` are also changed throughout their statement. */
  variable: { base: 2.9, offUnread: 1, upTo: 2.3, ifThroughout: 0.4 },
  /** Taken off a change of one variable for another. */
  likeness: { declaredTogether: 0.7, lookAlike: 0.9, offOtherRole: 1.2 },
  swap: { neighbours: 1.6, apart: 2.3, operands: 1.8, addends: 3.5, indices: 1.2 },

  offByOne: 1.9,
  sign: 3.2,
  copy: { container: 1.7, other: 3.4 },
  convert: 3.6,
  dropTerm: { right: 1.5, left: 2.4 },
  brackets: 1.8,
  call: {
    dropped: 2.6,
    otherBound: 2,
    otherEnd: 1.2,
    resultUsed: 1.8,
    unremoved: 1.6,
    unchecked: 1.5,
    otherOrder: 1.3,
    unordered: 1.7,
    unreduced: 1.5,
    unmade: 0.8,
    handedOn: 1.8,
    triedOnce: 2,
  },
  movedBracket: { earlier: 1.9, later: 2.3 },
  loop: { afterOuter: 1.7, notOuter: 1.6, repeated: 1.5, skipRepeats: 2 },
  link: { dropped: 2, added: 2.2 },
  leftover: 1.8,
  builtResult: { unread: 0.8, other: 2.2 },
  strayPrint: { base: 0.1, perPrint: 0.05 },
  unreadFlag: 1.5,
  /** A search of a whole text, for a test of its start. */
  prefix: 2,
  placeOfBest: 1.5,
  keepExtreme: 2,
  leakedInfinity: 1.2,
  otherExpression: { related: 3, unrelated: 4.2, linesPerUnit: 15, farthest: 1, offLengths: 1.6 },
  otherValue: { variable: 3.7, sum: 4.4, larger: 4.6, offUnread: 2, offReturned: 1 },
  constantValue: { returned: 2.6, other: 3.8 },

  condition: { negated: 1.5, clauseDropped: 1.7, dropped: 2.2, missing: 2 },
  newCondition: { base: 1.6, ifUnrelated: 1, ifLoopTest: 0.6, ifOtherJoint: 0.8, ifReplacing: 1 },

  drop: { short: 1.6, long: 3, else: 1.5 },
  exit: { toContinue: 2, toReturn: 2.2 },
  move: { base: 1.9, linesPerUnit: 8, ifMidBlock: 0.7, ifLong: 1 },
  /** Statements that cost under `renamedBelow` are also tried with other names. */
  insert: { base: 1.6, renamedBelow: 1, linesPerUnit: 8, farthest: 0.7, ifMidBlock: 0.8 },
  /** In place of the distance, for a statement that comes from no line. */
  placeless: { inLoop: 0.2, elsewhere: 1 },
  insertExit: { jump: 2, lastReturn: 1.2, innerReturn: 2.8 },
  guard: { base: 2, ifReturn: 0.3, ifReturnInLoop: 1.1, ifMidBlock: 1, ifUnrelated: 1.5 },
  /** Only conditions that cost under `below` are tried. */
  conditional: { absent: 1.8, base: 2.6, below: 1.5 },

  // The rest price a phrase, which adds to the edit that uses it.
  statement: {
    repeated: 0.9,
    namesSwapped: 0.5,
    mirrored: 0.7,
    undone: 0.7,
    linked: 0.8,
    sorted: 1.2,
  },
  counter: { unchanged: -0.4, changed: 1, ifLarger: 1.2 },
  handover: { likely: 0.9, sameRole: 2.2, otherRole: 2.6 },
  enqueue: { later: 1.3, earlier: 2.2 },
  marking: {
    added: 0,
    removed: 0.2,
    removedAndAdded: 1,
    improved: 0,
    set: 0.4,
    counted: 1,
    reset: 0.8,
    ifSeed: 0.4,
    perSkippedPart: 0.3,
  },
  clause: { said: 0.9, improves: 0.8, bound: 0.7, node: 0.6, nextNode: 1.2 },
  setClause: { untested: 0, tested: 0.8 },
  cellClause: { untested: 0.2, tested: 1.3, ifCompared: 0.3 },
  scalarClause: { alone: 1.9, pair: 2.6, offUnread: 1.6 },
  /** Another name in a phrase, for one that is known there or not. Likeness takes off at most `off`. */
  standIn: { known: { base: 1.9, off: 1.1 }, unknown: { base: 1.1, off: 0.9 } },
  /** Names change in groups, as from `r, c` to `nr, nc`, so together they cost at most `base` and a share of their sum. */
  standIns: { base: 0.6, share: 0.5 },
} as const;
