/** For problems on words that share prefixes. */
import type { Edge, GraphScene } from '../../judge/problem/scene.ts';

/** A larger trie would be too small to read. */
const MOST_NODES = 30;

/** From the empty one to the whole word. */
export const prefixesOf = (word: string): string[] =>
  Array.from({ length: word.length + 1 }, (_, end) => word.slice(0, end));

/**
 * A node shows its last letter, and has a ring if a word ends there. The way that `followed` takes is
 * lit, as far as it exists. There is no drawing of a large trie.
 */
export function trieScene(words: string[], followed = ''): GraphScene | undefined {
  const known = new Set(['']);
  for (const word of words) {
    for (const prefix of prefixesOf(word)) known.add(prefix);
    if (known.size > MOST_NODES) return undefined;
  }
  const prefixes = [...known].sort();
  const nodeOf = (prefix: string): number => prefixes.indexOf(prefix);
  const trail = prefixesOf(followed)
    .map(nodeOf)
    .filter((node) => node >= 0);
  return {
    kind: 'graph',
    size: prefixes.length,
    edges: prefixes.map((prefix, node): Edge => [nodeOf(prefix.slice(0, -1)), node]).slice(1),
    names: prefixes.map((prefix) => prefix.at(-1) ?? '•'),
    ringed: [...new Set(words)].map(nodeOf),
    isLeft: prefixes.map(() => null),
    trail,
    current: trail.at(-1),
  };
}
