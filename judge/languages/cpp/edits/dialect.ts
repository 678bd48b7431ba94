import type { Dialect } from '../../syntax/dialect.ts';
import { bracedLayout, type Layout } from '../../syntax/layout.ts';
import { overwrittenValues } from '../../syntax/makers/traps.ts';
import type { Watching } from '../../syntax/watch.ts';
import { crashing } from './crashing.ts';
import { grammar } from './grammar.ts';
import { words, write } from './idioms.ts';
import { libraryEdits } from './library.ts';
import observers from './observers.txt?raw';
import { copiesOf, weightOf } from './sites.ts';
import { speed } from './speed.ts';
import { trapWords } from './trap-words.ts';
import { containerTraps } from './traps/containers.ts';
import { copies, speedUps } from './traps/copies.ts';
import { arithmetic, narrowTypes } from './traps/numbers.ts';
import { punctuation } from './traps/punctuation.ts';
import { staleState, unsetVariables } from './traps/state.ts';

const layout: Layout = {
  ...bracedLayout({ endsEveryLine: true }),
  // Braces may end a value as well as a block.
  ended: (statement) =>
    /[;}]$/.test(statement) && !/(return|=)\s*\{[^;]*\}$/.test(statement)
      ? statement
      : `${statement};`,
};

const watching: Watching = {
  withObservers: (source) => `${observers}\n${source}`,
  // The checked build already ends at a bad index, and names its line.
  mayStray: () => false,
  isSpread: () => false,
  // Braces, and the arguments of `emplace`, are no value until they have a type.
  itemOf({ receiver, args }) {
    const type = `typename std::decay_t<decltype(${receiver?.text})>::value_type`;
    return args[0].is.list ? [type, ''] : [`${type}(`, ')'];
  },
  tupleOf: (names) => `std::tie(${names.join(', ')})`,
};

/** The characters of copies that one schema holds. */
const SCHEMA = 26_000;

export const dialect: Dialect = {
  grammar,
  write,
  words,
  layoutOf: () => layout,
  tokenPrice: 4e4,
  batching: {
    buildPrice: 1.2e9,
    slowdown: 30,
    shareOf(parsed, edit) {
      const held = copiesOf(parsed, edit);
      return held ? Math.min(1, weightOf(held) / SCHEMA) : 1;
    },
  },
  traps: [
    arithmetic,
    narrowTypes,
    copies,
    containerTraps,
    unsetVariables,
    staleState,
    punctuation,
    overwrittenValues,
    libraryEdits,
  ],
  speedUps,
  speed,
  trapWords,
  crashing,
  watching,
};
