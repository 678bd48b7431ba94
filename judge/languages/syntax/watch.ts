/** Copies of a program that tell, in their log, what passes through certain places. */
import { clip } from '../../base/text.ts';
import { type Splice, spliced, type Spot, type WatchKind } from '../edit.ts';
import { additions } from './containers.ts';
import { removal, topOf } from './gaps.ts';
import { insertion } from './layout.ts';
import { isPure, type Parsed } from './parsed.ts';
import { enqueuings } from './queues.ts';
import { recursionsOf, tellingParams } from './speed/recursion.ts';
import { quoted, type Speed } from './speed/speed.ts';
import { type Call, type Indexing, indexingsIn, type Node } from './tree.ts';

/** A dialect's part in watching. */
export interface Watching {
  /** The source, after lines that define `_index`, `_scan` and `_item`. */
  withObservers(source: string): string;
  /** An index outside the list would be a slip here, and not an idiom. */
  mayStray(indexing: Indexing): boolean;
  /** The argument stands for all its items. */
  isSpread(argument: Node): boolean;
  /** What must stand around the arguments of a call that adds an item, to make them one value. */
  itemOf?(call: Call): [before: string, after: string];
  /** Several values as one, where a list will not do. */
  tupleOf?(names: string[]): string;
}

type Watcher = Watching & Pick<Speed, 'passOf'>;

type Watched = Spot & { splices(id: number): Splice[] };

const around =
  (node: Node, opening: (id: number) => string, closing = ')') =>
  (id: number) => [insertion(node.from, opening(id)), insertion(node.to, closing)];

/** Of code that is repeated in the copy, or quoted in a finding. */
const LONGEST_TEXT = 120;

const FINDERS: Record<WatchKind, (parsed: Parsed, watching: Watcher) => Watched[]> = {
  index: (parsed, { mayStray }) =>
    indexingsIn(parsed.nodes)
      .filter(({ list }) => list.text.length <= LONGEST_TEXT && isPure(parsed, list))
      .filter(mayStray)
      .map(({ node, list, index }) => ({
        ...node,
        splices: around(index, (id) => `_index(${id}, ${list.text}, `),
      })),

  scan: ({ nodes }, { passOf }) =>
    nodes
      .flatMap((node) => passOf(node) ?? [])
      .map(({ list, text }) => ({
        text: quoted(text),
        line: list.line,
        splices: around(list, (id) => `_scan(${id}, `),
      })),

  queue(parsed, { isSpread, itemOf }) {
    function told(call: Call, item: Node): Watched['splices'] {
      const [before, after] = itemOf?.(call) ?? ['', ''];
      const { to } = itemOf ? call.args.at(-1)! : item;
      return around({ ...item, to }, (id) => `_item(${id}, ${before}`, `${after})`);
    }
    const all = additions(parsed);
    const queued = enqueuings(
      parsed,
      all.map(({ call }) => call),
    );
    return all
      .filter(({ call, item }) => !isSpread(item) && !call.receiver?.indexing)
      .map(({ call, item }) => ({
        line: call.node.line,
        text: (call.receiver ?? call.args[0]).text,
        isQueue: queued.has(call),
        addsSeveral: !itemOf && item !== call.args.at(-1),
        splices: told(call, item),
      }));
  },

  call: (parsed, { tupleOf = parsed.write.list }) =>
    recursionsOf(parsed).flatMap((callee) => {
      const [top, names] = [topOf(parsed, callee.fn), tellingParams(parsed, callee)];
      if (!top || names.length === 0) return [];
      const splices = (id: number) => top.put(`_item(${id}, ${tupleOf(names)})`);
      return { text: callee.name, line: callee.fn.line, splices };
    }),
};

export function watch(
  parsed: Parsed,
  watching: Watcher,
  kind: WatchKind,
): { source: string; spots: Spot[] } {
  const { source, grammar, nodes, main } = parsed;
  // A self-test would tell of its own case.
  const selfTests = nodes[0].children.filter(
    ({ is, text }) => main && is.effect && text.includes(`${grammar.nameOf(main)}(`),
  );
  const found = FINDERS[kind](parsed, watching).filter(
    ({ line }) => !selfTests.some((test) => test.line === line),
  );
  const splices = [
    ...found.flatMap((one, id) => one.splices(id)),
    ...selfTests.map((test) => removal(parsed, test)),
  ];
  return {
    source: watching.withObservers(spliced(source, splices)),
    spots: found.map(({ line, text, isQueue, addsSeveral }) => ({
      line,
      isQueue,
      addsSeveral,
      text: clip(text.replace(/\s+/g, ' ').replaceAll('`', ''), LONGEST_TEXT),
    })),
  };
}
