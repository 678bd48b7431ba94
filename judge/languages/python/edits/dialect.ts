import type { Edit } from '../../edit.ts';
import { COSTS } from '../../syntax/costs.ts';
import type { Dialect } from '../../syntax/dialect.ts';
import type { Layout } from '../../syntax/layout.ts';
import { replacing } from '../../syntax/outline.ts';
import { type Call, isMember, sibling } from '../../syntax/tree.ts';
import { crashing } from './crashing.ts';
import { grammar } from './grammar.ts';
import { words, write } from './idioms.ts';
import observers from './observers.py?raw';
import { speed } from './speed.ts';
import { trapWords } from './trap-words.ts';
import { traps } from './traps.ts';

const layout: Layout = {
  comment: '#',
  ended: (statement) => statement,
  /** The body moves from behind its colon to lines of its own. */
  putInline(statement, side, node, indent) {
    const pair = side === 'before' ? [statement, node.text] : [node.text, statement];
    const deeper = indent + (indent.includes('\t') ? '\t' : '    ');
    const text = pair.map((one) => `\n${deeper}${one}`).join('');
    return [{ from: node.parent!.from + 1, to: node.to, text }];
  },
  standInFor: (node) =>
    node.parent!.children.some((other) => other !== node && isMember(other)) ? undefined : 'pass',
};

function* callEdits({ node, name, args }: Call): Generator<Edit> {
  const { otherBound, otherEnd } = COSTS.call;
  if (name === 'range' && args.length === 1)
    yield replacing(args[0], `1, ${args[0].text}`, 'change-bound', otherBound);
  if (name === 'range' && args.length === 2)
    yield replacing(args[0], '0', 'change-bound', otherBound);
  if (name === 'pop' && args.length === 0)
    yield replacing(node, node.text.replace(/\)$/, '0)'), 'other-end', otherEnd);
}

export const dialect: Dialect = {
  grammar,
  write,
  words,
  layoutOf: () => layout,
  tokenPrice: 2e4,
  callEdits,
  traps,
  trapWords,
  speed,
  crashing,
  watching: {
    withObservers: (source) => `${observers}\n${source.replace(/^(#!|from __future__).*/m, '')}`,
    // These count from the end on purpose.
    mayStray: ({ index }) => !/^[-~]/.test(index.text),
    isSpread: (argument) => sibling(argument, -1)?.text === '*',
  },
};
