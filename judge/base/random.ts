import { sha256 } from '@noble/hashes/sha2.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** Both ends are included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<T>(items: ArrayLike<T>): T;
  shuffle<T>(items: Iterable<T>): T[];
}

/** The same label gives the same numbers on every host. */
export function createRandom(label: string): Random {
  const digest = sha256(new TextEncoder().encode(label));
  const generator = xoroshiro128plus(new DataView(digest.buffer).getInt32(0));
  // The first outputs still resemble the seed.
  generator.jump();
  const int = (min: number, max: number) => uniformInt(generator, min, max);
  return {
    int,
    chance: (probability) => int(0, 999_999) < probability * 1e6,
    pick: (items) => items[int(0, items.length - 1)],
    shuffle(items) {
      const shuffled = [...items];
      for (let i = shuffled.length - 1; i > 0; i--) {
        const j = int(0, i);
        [shuffled[i], shuffled[j]] = [shuffled[j], shuffled[i]];
      }
      return shuffled;
    },
  };
}

/** A seed that is short enough to read out. Seed 0 is the hidden suite's. */
export const newSeed = (): number => 1 + Math.floor(Math.random() * 999_999);
