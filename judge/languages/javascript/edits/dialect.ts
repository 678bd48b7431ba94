import { parser } from '@lezer/javascript';
import type { Language } from '../../language.ts';
import type { Dialect } from '../../syntax/dialect.ts';
import { bracedLayout } from '../../syntax/layout.ts';
import { sibling } from '../../syntax/tree.ts';
import { crashing } from './crashing.ts';
import { grammar } from './grammar.ts';
import { words, write } from './idioms.ts';
import observers from './observers.txt?raw';
import { schema } from './schema.ts';
import { speed } from './speed.ts';
import { trapWords } from './trap-words.ts';
import { traps } from './traps.ts';

const js = {
  grammar,
  write,
  words,
  // Where a line begins with a bracket, it could be read as more of a statement that is put above it.
  layoutOf: (source) => bracedLayout({ endsEveryLine: /;[ \t]*$|^[ \t]*[[(]/m.test(source) }),
  tokenPrice: 1.5e4,
  traps,
  trapWords,
  speed,
  crashing,
  schema,
  watching: {
    withObservers: (source) => `${observers}\n${source.replace(/^#!.*/m, '')}`,
    // Storing past the end is how an array grows.
    mayStray: ({ node, index }) =>
      !/^[-~]/.test(index.text) && node.parent!.assignment?.target !== node,
    isSpread: (argument) => sibling(argument, -1)?.type === 'Spread',
  },
} satisfies Dialect;

/** JavaScript reads as TypeScript does, apart from comparisons that look like type arguments. */
const ts = {
  ...js,
  grammar: { ...grammar, parser: parser.configure({ dialect: 'ts' }) },
  tokenPrice: 5e4,
};

export const dialectOf = (language: Language) => (language === 'ts' ? ts : js);
