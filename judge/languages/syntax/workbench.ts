import type { Workbench } from '../edit.ts';
import { COSTS } from './costs.ts';
import { explainCrash } from './crashes/crash.ts';
import type { Dialect } from './dialect.ts';
import { editsOf, speedUpsOf } from './edits.ts';
import { topOf } from './gaps.ts';
import { countIdle, dropAround, dropOn } from './idle.ts';
import { inertIn, isInBranch } from './inert.ts';
import { parse } from './parsed.ts';
import { curesOf } from './speed/cures.ts';
import { flowOf } from './speed/flow.ts';
import { CURE_WORDS } from './speed/speed.ts';
import { lastLineOf } from './tree.ts';
import { watch } from './watch.ts';

/** A recording lists the names in scope at every statement. */
const OBSERVABLE = { nodes: 30_000, statementsTimesNames: 100_000 };

/** Past this many tokens, each costs up to twice as much, in longer scopes and in garbage. */
const FEW_TOKENS = 750;

function compilePriceOf(source: string, { tokenPrice, batching }: Dialect): number {
  const tokens = source.match(/\w{1,32}|\S|\s{32}/g)?.length ?? 0;
  const price = tokenPrice * tokens * Math.min(2, Math.max(1, tokens / FEW_TOKENS));
  return price + (batching?.buildPrice ?? 0);
}

export function openWorkbench(source: string, dialect: Dialect, mainName?: string): Workbench {
  const parsed = parse(source, dialect, mainName);
  const { grammar, write, words, nodes, main } = parsed;
  const { batching, speed } = dialect;
  const trapWords: Dialect['trapWords'] = { ...CURE_WORDS, ...dialect.trapWords };
  const loops = nodes.filter((node) => node.is.loop && grammar.isPlainLoop(node));
  const names = new Set(nodes.filter(({ is }) => is.name).map(({ text }) => text));
  const codeLines = new Set(
    nodes
      .filter(({ children, text }) => children.length === 0 && /[^()[\]{},;:]/.test(text))
      .map(({ line }) => line),
  );
  const isObservable =
    nodes.length <= OBSERVABLE.nodes &&
    nodes.filter(({ is }) => is.statement).length * names.size <= OBSERVABLE.statementsTimesNames;
  return {
    hasCode: (line) => codeLines.has(line),
    countIdle: () => countIdle(parsed),
    dropAround: (at) => dropAround(parsed, at),
    dropOn: (line) => dropOn(parsed, line),
    inert: () => inertIn(parsed),
    isInBranch: (line) => isInBranch(parsed, line),
    edits: (options = {}) => editsOf(parsed, dialect, options),
    tellTrap: ({ name, parts }) => trapWords[name](...parts.map((code) => `\`${code}\``)),
    explainCrash: (thrown, run) => explainCrash(parsed, dialect.crashing, thrown, run),
    compilePrice: compilePriceOf(source, dialect),
    batching: batching && {
      shareOf: (edit) => batching.shareOf(parsed, edit),
      priceOf: (text) => compilePriceOf(text, dialect),
      slowdown: batching.slowdown,
    },
    speedUps: () => [
      ...speedUpsOf(parsed, dialect),
      ...(isObservable ? curesOf(parsed, speed) : []),
    ],
    flow: () => flowOf(parsed, speed),
    isObservable,
    guard(condition, answer) {
      const top = main && topOf(parsed, main);
      if (!top) return undefined;
      const text = write.guard(
        condition(write, grammar.paramsOf(main)),
        `return ${write.literal(answer)}`,
      );
      // The check could as well stand anywhere above the first loop.
      const loop = top.block.children.find(({ is }) => is.loop);
      return {
        kind: 'add-check',
        splices: top.put(text),
        lines: [...top.lines, ...(loop ? [loop.line] : [])],
        cost: COSTS.missingCheck,
      };
    },
    watch: (kind) => watch(parsed, { ...dialect.watching, passOf: speed.passOf }, kind),
    plainLoops: words.signs.hiddenState.test(source)
      ? []
      : loops.map((loop) => ({ line: loop.line, lastLine: lastLineOf(loop) })),
  };
}
