/** How a case becomes a call, and a result a value. It is plain data, typed by shapes. */
import type { Json } from '../base/json.ts';
import type { Layout } from './layout/layout.ts';
import {
  anything,
  choice,
  isPassed,
  list,
  nodeClassOf,
  type Range,
  type Shape,
  shapesIn,
  text,
} from './shapes/shape.ts';

export interface Signature {
  /** In the order of the arguments. */
  params: Record<string, Shape>;
  /** Absent where nothing is returned. */
  returns?: Shape;
}

export interface FunctionCalling extends Signature {
  kind: 'function';
  name: string;
  /** The answer is what the call leaves in the argument at this index. */
  answerIn?: number;
  /** Only the first items of that argument are the answer, and the call returns how many. */
  isCounted?: boolean;
  /**
   * Makes it a round trip. What the function returns is handed to this one, in a fresh copy of the
   * program, and `returns` is what that gives.
   */
  inverse?: { name: string; param: string };
}

/**
 * A case is two lists of one length: the names of the calls, led by the class, and their arguments.
 * The answer lists what each call returned, with null for the constructor and for void methods.
 */
export interface ClassCalling {
  kind: 'class';
  name: string;
  /** The constructor's. */
  params: Signature['params'];
  methods: Record<string, Signature>;
  /** How many follow the constructor. */
  calls: Range;
}

/** A problem's own programs get these after the input text. What they write to a file goes to the log. */
export interface Surroundings {
  argv?: string[];
  files?: Record<string, string>;
  /** For the language's random numbers. */
  seed?: number;
}

/** A case is `[the input text]`, and the answer is the text that the program prints. */
export interface StdioCalling {
  kind: 'stdio';
  /** They lie beside the program in every run. */
  files?: Surroundings['files'];
  /** Without it, nothing is known of the text. */
  layout?: Layout;
  /** A program may open these in place of standard input and output. */
  namedFiles?: { input: string; output: string };
  /** JavaScript that answers the program line by line. A case's text is then its secret. See docs/interactive.md. */
  interactor?: string;
}

export type Calling = FunctionCalling | ClassCalling | StdioCalling;

export const layoutIn = (calling?: Calling): Layout | undefined =>
  calling?.kind === 'stdio' ? calling.layout : undefined;

export const functionCall = (
  name: string,
  params: Signature['params'],
  returns: Shape,
): FunctionCalling => ({ kind: 'function', name, params, returns });

/** A function that answers by changing its first argument. */
export const inPlaceCall = (name: string, params: Signature['params']): FunctionCalling => ({
  kind: 'function',
  name,
  params,
  answerIn: 0,
});

/** `encode` turns the one parameter into text, and `decode` must give it back. */
export const roundTrip = (
  encode: string,
  params: Signature['params'],
  decode: FunctionCalling['inverse'],
): FunctionCalling => ({
  ...functionCall(encode, params, Object.values(params)[0]),
  inverse: decode,
});

/** The functions that a solution must define, as it sees them. */
export function functionsOf(calling: FunctionCalling): Record<string, Signature> {
  const { name, returns, inverse } = calling;
  const params = Object.fromEntries(
    Object.entries(calling.params).filter(([, shape]) => isPassed(shape)),
  );
  if (!inverse) return { [name]: { params, returns } };
  return {
    [name]: { params, returns: text() },
    [inverse.name]: { params: { [inverse.param]: text() }, returns },
  };
}

export const isInteractive = (calling: Calling): boolean =>
  calling.kind === 'stdio' && calling.interactor !== undefined;

/** The names that the judge looks for in a solution. */
export function namesIn(calling: Calling): string[] {
  if (calling.kind === 'stdio') return [];
  return calling.kind === 'class' ? [calling.name] : Object.keys(functionsOf(calling));
}

export const classCalls = (
  name: string,
  parts: Omit<ClassCalling, 'kind' | 'name'>,
): ClassCalling => ({
  kind: 'class',
  name,
  ...parts,
});

/** The values of which a case is made, by the names under which they are typed and shown. */
export function fieldsOf(calling: Calling): Signature['params'] {
  switch (calling.kind) {
    case 'function':
      return calling.params;
    case 'stdio':
      return { input: text() };
    case 'class': {
      const length: Range = [calling.calls[0] + 1, calling.calls[1] + 1];
      return {
        operations: list(choice([calling.name, ...Object.keys(calling.methods)]), length),
        arguments: list(list(anything()), length),
      };
    }
  }
}

/** The classes of the nodes that pass into or out of a solution. */
export function nodeClassesIn(calling: Calling): NonNullable<ReturnType<typeof nodeClassOf>>[] {
  if (calling.kind === 'stdio') return [];
  const methods = calling.kind === 'class' ? Object.values(calling.methods) : [];
  const shapes = [calling, ...methods].flatMap(({ params, returns }: Signature) =>
    Object.values(params).concat(returns ?? []),
  );
  return [...new Set(shapes.flatMap(shapesIn).flatMap((shape) => nodeClassOf(shape) ?? []))];
}

/** The name of the argument that holds the answer, where it is not returned. */
export const changedArgument = (calling: Calling): string | undefined =>
  calling.kind === 'function' && calling.answerIn !== undefined
    ? Object.keys(calling.params)[calling.answerIn]
    : undefined;

/** The shape of a case's answer, or of each call's result in turn for a class. */
export function resultsOf(calling: Calling, args: Json[]): (Shape | undefined)[] {
  if (calling.kind === 'stdio') return [text()];
  if (calling.kind === 'class')
    return (args[0] as string[]).map((name, at) =>
      at ? calling.methods[name].returns : undefined,
    );
  const { params, answerIn, returns } = calling;
  return [answerIn === undefined ? returns : Object.values(params)[answerIn]];
}

/**
 * What an interpreter is told. It needs no static types and no layout, and every byte that it is
 * given moves its heap, and with that the gas of a run.
 */
export function untyped(calling: Calling): Calling {
  if (calling.kind === 'stdio') return { kind: 'stdio', files: calling.files };
  // A parameter may be named "type" too, but its value is a shape.
  const text = JSON.stringify(calling, (key, value) =>
    key === 'type' && typeof value === 'string' ? undefined : value,
  );
  return JSON.parse(text);
}
