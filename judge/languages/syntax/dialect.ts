import type { Edit } from '../edit.ts';
import type { Crashing } from './crashes/faults.ts';
import type { Maker } from './outline.ts';
import type { Parsed, Syntax } from './parsed.ts';
import type { SchemaSyntax } from './schema.ts';
import type { Speed } from './speed/speed.ts';
import type { Call } from './tree.ts';
import type { Watching } from './watch.ts';

/** All that the bug finder needs to know of one language. */
export interface Dialect extends Syntax {
  /** What compiling costs the host for each word or sign of a source, in gas. */
  tokenPrice: number;
  /** For a language in which any build is costly. */
  batching?: { buildPrice: number; slowdown: number; shareOf(parsed: Parsed, edit: Edit): number };
  /** The slips that people make in calling the language's own functions. */
  callEdits?(call: Call): Iterable<Edit>;
  /** Each gets a share of the work of its own. */
  traps: Maker[];
  /** The traps whose cost may show only on large cases. */
  speedUps?: Maker;
  speed: Speed;
  /** For each trap's name, what goes wrong, given its `parts`. */
  trapWords: Record<string, (...parts: string[]) => string>;
  watching: Watching;
  crashing: Crashing;
  /** For a language that compiles many edits as one program. */
  schema?: SchemaSyntax;
}
