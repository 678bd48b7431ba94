import type { Workbench } from '../edit.ts';
import type { Dialect } from './dialect.ts';
import { editsOf } from './edits.ts';
import { topOf } from './gaps.ts';
import { paramsOf, parse } from './outline.ts';
import { isLoop, isName, isStatement, lastLineOf } from './tree.ts';
import { watch } from './watch.ts';

/** A recording lists the names in scope at every statement. */
const OBSERVABLE = { nodes: 30_000, statementsTimesNames: 100_000 };

/** State that no variable shows. */
const HIDDEN_STATE =
  /random|Date|time\b|performance|\bnext\(|yield|readline|readSync|stdin|input\(|\.(exec|test)\(/;

/** Past this many tokens, each costs up to twice as much, in longer scopes and in garbage. */
const FEW_TOKENS = 750;

function compilePriceOf(source: string, { tokenPrice }: Dialect): number {
  const tokens = source.match(/\w{1,32}|\S|\s{32}/g)?.length ?? 0;
  return tokenPrice * tokens * Math.min(2, Math.max(1, tokens / FEW_TOKENS));
}

export function openWorkbench(source: string, dialect: Dialect, mainName?: string): Workbench {
  const parsed = parse(source, dialect, mainName);
  const { nodes, main } = parsed;
  const loops = nodes.filter(
    (node) => isLoop(node) && (node.type !== 'ForStatement' || node.children[1].type === 'ForSpec'),
  );
  const names = new Set(nodes.filter(isName).map(({ text }) => text));
  const codeLines = new Set(
    nodes
      .filter(({ children, text }) => children.length === 0 && /[^()[\]{},;:]/.test(text))
      .map(({ line }) => line),
  );
  return {
    hasCode: (line) => codeLines.has(line),
    edits: (options = {}) => editsOf(parsed, options),
    compilePrice: compilePriceOf(source, dialect),
    isObservable:
      nodes.length <= OBSERVABLE.nodes &&
      nodes.filter(isStatement).length * names.size <= OBSERVABLE.statementsTimesNames,
    guard(condition, answer) {
      const top = main && topOf(parsed, main);
      if (!top) return undefined;
      const text = dialect.guard(
        condition(dialect, paramsOf(main)),
        `return ${dialect.literal(answer)}`,
      );
      // The check could as well stand anywhere above the first loop.
      const loop = top.block.children.find(isLoop);
      return {
        kind: 'add-check',
        splices: top.put(text),
        lines: [...top.lines, ...(loop ? [loop.line] : [])],
        cost: 1.4,
      };
    },
    watch: (kind) => watch(parsed, kind),
    plainLoops: HIDDEN_STATE.test(source)
      ? []
      : loops.map((loop) => ({ line: loop.line, lastLine: lastLineOf(loop) })),
  };
}
