import type { Edit, Workbench } from '../edit.ts';
import type { Dialect } from './dialect.ts';
import {
  adjustments,
  conditionEdits,
  leakedInfinities,
  otherExpressions,
} from './expression-edits.ts';
import { gapsOf } from './gaps.ts';
import { type Outline, outlineOf, paramsOf } from './outline.ts';
import { conditionals, dropsAndMoves, guards, insertions } from './statement-edits.ts';
import { confusedWords, constants, moveTables, otherVariables, swaps } from './token-edits.ts';
import { falsyLookups, overwrittenValues } from './traps.ts';
import { isLoop, lastLineOf } from './tree.ts';
import { watch } from './watch.ts';

const SMALL_EDITS = [
  confusedWords,
  constants,
  moveTables,
  swaps,
  otherVariables,
  adjustments,
  leakedInfinities,
  dropsAndMoves,
];

/** Their number grows with the cube of a program's size. */
const COMPOSED_EDITS = [otherExpressions, conditionEdits, insertions, guards, conditionals];
const MOST_NODES_TO_COMPOSE = 4000;

/** A slip that was pasted is made twice, so an edit is also tried wherever its line recurs. */
function everywhere({ source }: Outline, edit: Edit): Edit | [] {
  const [{ from, to, text }, ...others] = edit.splices;
  if (others.length > 0 || from === to || edit.cost > 2.3) return [];
  const [before, after] = [
    /[\w$.]*\W{0,3}$/.exec(source.slice(Math.max(0, from - 30), from))![0],
    /^\W{0,3}[\w$.]*/.exec(source.slice(to, to + 30))![0],
  ];
  const pieces = source.split(before + source.slice(from, to) + after);
  if (pieces.length < 3 || pieces.length > 5) return [];
  let at = 0;
  const splices = pieces.slice(0, -1).map((piece) => {
    const start = at + piece.length + before.length;
    at = start + to - from + after.length;
    return { from: start, to: start + to - from, text };
  });
  const lines = splices.map((splice) => source.slice(0, splice.from).split('\n').length);
  return {
    splices,
    lines,
    what: `${edit.what}, in ${splices.length} places`,
    cost: edit.cost + 0.8,
  };
}

/** State that no variable shows. */
const HIDDEN_STATE = /random|Date|time\b|performance|\bnext\(|yield|readline|input\(/;

export function openWorkbench(source: string, dialect: Dialect, mainName?: string): Workbench {
  const outline = outlineOf(source, dialect, mainName);
  const { nodes, main } = outline;
  const loops = nodes.filter(
    (node) => isLoop(node) && (node.type !== 'ForStatement' || node.children[1].type === 'ForSpec'),
  );
  return {
    edits() {
      const makers =
        nodes.length > MOST_NODES_TO_COMPOSE ? SMALL_EDITS : [...SMALL_EDITS, ...COMPOSED_EDITS];
      const edits = makers.flatMap((make) => [...make(outline)]);
      return [
        ...dialect.traps(outline),
        ...falsyLookups(outline),
        ...overwrittenValues(outline),
        ...edits,
        ...edits.flatMap((edit) => everywhere(outline, edit)),
      ];
    },
    guard(condition, answer) {
      const top = gapsOf(outline).find(({ block }) => block.parent === main);
      if (!main || !top) return undefined;
      const text = dialect.guard(
        condition(dialect, paramsOf(main)),
        `return ${dialect.literal(answer)}`,
      );
      // The check could as well stand anywhere above the first loop.
      const loop = top.block.children.find(isLoop);
      return {
        splices: top.put(text),
        lines: [...top.lines, ...(loop ? [loop.line] : [])],
        what: 'a check is added',
        cost: 1.4,
      };
    },
    watch: (kind) => watch(outline, kind),
    plainLoops: HIDDEN_STATE.test(source)
      ? []
      : loops.map((loop) => ({ line: loop.line, lastLine: lastLineOf(loop) })),
  };
}
