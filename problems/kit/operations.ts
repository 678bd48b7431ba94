/** For the cases of a class. */

export type Call<T> = [method: string, ...args: T[]];

/** The constructor, with no arguments, and then the calls. */
export const callsOn = <T>(name: string, calls: Call<T>[]): [string[], T[][]] => [
  [name, ...calls.map(([method]) => method)],
  [[], ...calls.map(([, ...args]) => args)],
];

/** The arguments of the calls to `method` that come before the call at `end`. */
export const givenBefore = <T>(
  [operations, args]: [string[], T[][]],
  method: string,
  end: number,
): T[] => args.flatMap((given, at) => (at < end && operations[at] === method ? given : []));
