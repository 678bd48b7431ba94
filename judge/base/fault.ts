/** A failure of the judge itself. It is never a verdict on the user's code. */
export class JudgeFault extends Error {
  override name = 'JudgeFault';
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** A request that the judge turns down before running anything, with the reason for the user. */
export class Refusal extends Error {
  override name = 'Refusal';
}
