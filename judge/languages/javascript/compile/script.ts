import { type Options, Parser, type Program } from 'acorn';

export interface Parsed {
  /** JavaScript, line for line with the source. */
  code: string;
  tree: Program;
}

/**
 * Every pass over the tree recurses, and hosts differ in how much stack they have. So nesting has a
 * limit that all of them can meet. A level of each kind takes this much of it.
 */
export const DEPTH_LIMIT = 1500;
const LEVELS = {
  parseStatement: 1,
  parseExprOp: 1,
  parseMaybeUnary: 3,
  parseBindingAtom: 2,
  parseMaybeAssign: 2,
};

type Step = (this: { depth?: number; curPosition(): unknown }, ...args: unknown[]) => unknown;

const BoundedParser = Parser.extend((Base) => {
  class Bounded extends (Base as unknown as new () => object) {}
  const steps = Bounded.prototype as Record<string, Step>;
  for (const [name, levels] of Object.entries(LEVELS)) {
    const step = steps[name];
    steps[name] = function (...args) {
      this.depth = (this.depth ?? 0) + levels;
      if (this.depth > DEPTH_LIMIT)
        throw Object.assign(new RangeError(), { loc: this.curPosition() });
      const node = step.apply(this, args);
      this.depth -= levels;
      return node;
    };
  }
  return Bounded as unknown as typeof Parser;
});

/** Parses as a script, because a module would be strict and many real solutions are not. */
export const parseScript = (code: string, options?: Partial<Options>): Parsed => ({
  code,
  tree: BoundedParser.parse(code, {
    ecmaVersion: 2025,
    allowImportExportEverywhere: true,
    locations: true,
    ranges: true,
    ...options,
  }),
});
