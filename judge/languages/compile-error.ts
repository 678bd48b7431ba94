/** Source that cannot be run at all. */
export class CompileError extends Error {
  /** Of every error, where the compiler goes on past the first. */
  lines: number[] = [];

  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}
