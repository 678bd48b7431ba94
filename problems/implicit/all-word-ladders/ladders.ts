import { sum } from '../../../judge/base/sequences.ts';
import { bfs } from '../../../judge/search/bfs.ts';
import type { Searched } from '../../../judge/search/space.ts';
import { type Ladder, type Rung, wordGraph, wordSpace } from '../../kit/words.ts';

/** For each word that the search reached, in order: its neighbours one step nearer the start. */
function parentsIn({ visits }: Searched<Rung>, ladder: Ladder): Map<string, string[]> {
  const { next } = wordGraph(...ladder);
  const parents = new Map<string, string[]>();
  for (const { state } of visits.values()) parents.set(state.word, []);
  for (const { state, dist } of visits.values()) {
    for (const { word, node } of next(state)) {
      if (visits.get(node)?.dist === dist + 1) parents.get(word)!.push(state.word);
    }
  }
  return parents;
}

export function shortestLadders(searched: Searched<Rung>, ...ladder: Ladder): string[][] {
  const [start, end] = ladder;
  const parents = parentsIn(searched, ladder);
  function laddersTo(word: string): string[][] {
    const ladders: string[][] = word === start ? [[]] : parents.get(word)!.flatMap(laddersTo);
    for (const words of ladders) words.push(word);
    return ladders;
  }
  return searched.goal ? laddersTo(end) : [];
}

/** Counts without listing, because there may be far too many to list. */
export function countLadders(searched: Searched<Rung>, ...ladder: Ladder): number {
  const [start, end] = ladder;
  const ways = new Map<string, number>();
  for (const [word, parents] of parentsIn(searched, ladder)) {
    ways.set(word, word === start ? 1 : sum(parents.map((parent) => ways.get(parent)!)));
  }
  return ways.get(end) ?? 0;
}

export function wordsInAnswer(...ladder: Ladder): number {
  const searched = bfs(wordSpace(...ladder));
  return searched.goal ? (searched.goal.dist + 1) * countLadders(searched, ...ladder) : 0;
}
