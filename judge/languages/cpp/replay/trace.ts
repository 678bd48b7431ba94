/** What the recorder knows of a traced build. It is plain data, and goes to workers with the program. */
import type { Binary } from '../../../wasm/job.ts';
import type { Site } from '../../../wasm/recording.ts';
import type { Location } from '../binary/dwarf.ts';

export interface Field {
  name: string;
  offset: number;
  type: Type;
}

export type Form = 'list' | 'queue' | 'heap' | 'set' | 'map';

/** The ways in which the library keeps items. containers.ts walks each. */
export type Layout = 'vector' | 'span' | 'bits' | 'deque' | 'list' | 'tree' | 'hash' | 'treap';

export type Type = { size: number } & (
  | { kind: 'integer'; isSigned: boolean; names?: Record<string, string>; bits?: [number, number] }
  | { kind: 'bool' | 'char' | 'float' | 'string' | 'string-view' | 'code' }
  | { kind: 'opaque'; name: string }
  | { kind: 'pointer' | 'reference' | 'optional'; item: Type }
  /** With `inNode`, it points to a node that has its item at that offset. */
  | { kind: 'iterator'; item: Type; inNode?: number }
  | { kind: 'array'; item: Type; length: number | Location }
  | { kind: 'bitset'; length: number }
  | { kind: 'container'; layout: Layout; form: Form; item: Type; inNode: number }
  | { kind: 'tuple'; fields: Field[] }
  | { kind: 'struct'; name: string; fields: Field[]; isVirtual: boolean }
);

export type TypeOf<Kind extends Type['kind']> = Type & { kind: Kind };

export interface Variable {
  name: string;
  type: Type;
  /** A constant that takes no memory has its bytes here. */
  place: Location | Uint8Array;
}

/** A site, as the recorder needs it. */
export interface Stop {
  site: Site;
  /** By the site's names. */
  variables: Variable[];
  isReturn: boolean;
}

/** One of the user's functions. Its sites are numbered from `first` to `end`, which is its closing brace. */
export interface Routine {
  first: number;
  end: number;
  result?: Type;
  /** It writes its result where its first parameter points. */
  returnsInMemory: boolean;
}

export interface Trace {
  stops: Stop[];
  routines: Routine[];
}

export interface TracedBinary extends Binary {
  trace?: Trace;
}
