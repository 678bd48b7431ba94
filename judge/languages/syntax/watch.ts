/** Copies of a program that tell, in their log, what passes through certain places. */
import { type Splice, spliced, type Spot, type WatchKind } from '../edit.ts';
import { gapsOf, removal } from './gaps.ts';
import { isPure, nameOf, type Outline, paramsOf } from './outline.ts';
import {
  allOf,
  asAssignment,
  asBinary,
  asCall,
  asIndexing,
  descendants,
  isFunction,
  type Node,
} from './tree.ts';
import { additions } from './vocabulary.ts';

type Watched = Spot & { splices(id: number): Splice[] };

const around = (node: Node, opening: (id: number) => string) => (id: number) => [
  { from: node.from, to: node.from, text: opening(id) },
  { from: node.to, to: node.to, text: ')' },
];

const SCANNING =
  /^(includes|indexOf|find|findIndex|some|every|filter|slice|splice|concat|sort|index|count|remove|insert|copy)$/;

const FINDERS: Record<WatchKind, (outline: Outline) => Watched[]> = {
  index: ({ nodes, dialect }) =>
    allOf(nodes, asIndexing)
      .filter(
        ({ node, list, index }) =>
          isPure(list) &&
          !/^[-~]/.test(index.text) &&
          !(dialect.hasBraces && asAssignment(node.parent!)?.target === node),
      )
      .map(({ node, list, index }) => ({
        ...node,
        splices: around(index, (id) => `_index(${id}, ${list.text}, `),
      })),

  scan({ nodes }) {
    const scanned = (text: string, list: Node): Watched => ({
      text,
      line: list.line,
      splices: around(list, (id) => `_scan(${id}, `),
    });
    const calls = allOf(nodes, asCall).flatMap(({ name, receiver, args }) => {
      if (
        /^(min|max|sum|sorted)$/.test(name) &&
        args.length > 0 &&
        args[0].type === 'VariableName' &&
        !/ for /.test(args[0].parent!.text)
      )
        return scanned(name, args[0]);
      return receiver && SCANNING.test(name) ? scanned(name, receiver) : [];
    });
    const tests = allOf(nodes, asBinary).filter(({ operator }) =>
      /^(not )?in$/.test(operator.text),
    );
    return [...calls, ...tests.map(({ right }) => scanned(`in ${right.text}`, right))];
  },

  queue: (outline) =>
    additions(outline)
      .filter(
        ({ item }) =>
          !/\.\.\.|\*/.test(item.parent!.children[item.parent!.children.indexOf(item) - 1].text),
      )
      .filter(({ call }) => !asIndexing(asCall(call)!.receiver ?? call))
      .map(({ call, item }) => ({
        line: call.line,
        text: asCall(call)!.receiver?.text ?? asCall(call)!.args[0].text,
        splices: around(item, (id) => `_item(${id}, `),
      })),

  call: (outline) =>
    outline.nodes.filter(isFunction).flatMap((node) => {
      const text = nameOf(node);
      const top = gapsOf(outline).find(({ block }) => block.parent === node);
      const isRecursive = allOf(descendants(node), asCall).some(({ name }) => name === text);
      const tell = (id: number) => top!.put(`_item(${id}, [${paramsOf(node).join(', ')}])`);
      return text && top && isRecursive ? { text, line: node.line, splices: tell } : [];
    }),
};

export function watch(outline: Outline, kind: WatchKind): { source: string; spots: Spot[] } {
  const { source, dialect, nodes, main } = outline;
  // A self-test would tell of its own case.
  const selfTests = nodes[0].children.filter(
    ({ type, text }) => main && type === 'ExpressionStatement' && text.includes(`${nameOf(main)}(`),
  );
  const found = FINDERS[kind](outline).filter(
    ({ line }) => !selfTests.some((test) => test.line === line),
  );
  const splices = [
    ...found.flatMap((one, id) => one.splices(id)),
    ...selfTests.map((test) => removal(outline, test)),
  ];
  return {
    source: `${dialect.observers}\n${spliced(source, splices).replace(/^(#!|from __future__).*/m, '')}`,
    spots: found.map(({ line, text }) => ({ line, text })),
  };
}
