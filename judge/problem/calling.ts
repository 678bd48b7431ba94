/** How a case becomes a call, and a result a value. It is plain data, typed by shapes. */
import { anything, choice, list, type Range, type Shape, shapesIn, text } from './shapes/shape.ts';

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
}

export type Calling = FunctionCalling | ClassCalling | StdioCalling;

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

/** Every kind of shape that passes into or out of a solution. */
export function kindsIn(calling: Calling): Set<Shape['kind']> {
  if (calling.kind === 'stdio') return new Set();
  const methods = calling.kind === 'class' ? Object.values(calling.methods) : [];
  const shapes = [calling, ...methods].flatMap(({ params, returns }: Signature) =>
    Object.values(params).concat(returns ?? []),
  );
  return new Set(shapes.flatMap(shapesIn).map(({ kind }) => kind));
}

/** The name of the argument that holds the answer, where it is not returned. */
export const changedArgument = (calling: Calling): string | undefined =>
  calling.kind === 'function' && calling.answerIn !== undefined
    ? Object.keys(calling.params)[calling.answerIn]
    : undefined;
