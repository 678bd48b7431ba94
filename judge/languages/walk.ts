/** All that is asked of a syntax tree. Lezer's trees are such. */
export interface Walk {
  /** A node for which `enter` gives false is not gone into, nor left. */
  iterate(visitor: {
    enter(node: { name: string; from: number; to: number }): boolean | void;
    leave(): void;
  }): void;
}
