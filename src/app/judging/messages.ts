/** Each request brings a channel of its own. Replies come back on it, and any message stops it. */
export interface Request {
  name: string;
  problemId: string;
  args: unknown[];
}

export type Reply =
  | { kind: 'update'; update: unknown }
  | { kind: 'done'; result: unknown }
  /** In parts, since cloning an error loses a name such as `Refusal`. */
  | { kind: 'failed'; name: string; message: string };
