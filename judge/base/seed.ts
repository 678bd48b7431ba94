/** A seed that is short enough to read out. Seed 0 is the hidden suite's. */
export const newSeed = (): number => 1 + Math.floor(Math.random() * 999_999);
