import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [{ id: 'bfs', title: 'Plain BFS' }],
  mistakes: [
    {
      id: 'first-path-found',
      verdict: 'wrong-answer',
      hint: 'You find a way, but not always the shortest. A stack or a recursion follows one route to its end. Take genes from the front of a queue, so that nearer ones come first.',
      program: { solution: 'bfs', find: 'queue.shift()', replace: 'queue.pop()' },
    },
    {
      id: 'end-outside-bank',
      verdict: 'wrong-answer',
      hint: 'The last edit must be safe too. If `endGene` is not in the bank, it cannot be reached.',
      program: { solution: 'bfs', find: 'of bank', replace: 'of [...bank, endGene]' },
    },
    {
      id: 'only-towards-end',
      verdict: 'wrong-answer',
      hint: 'An edit need not bring a letter into line with `endGene`. The only safe way may change a correct letter and change it back later.',
      program: {
        solution: 'bfs',
        find: 'seen.add(next);',
        replace: `if ([...next].some((base, i) => base !== gene[i] && base !== endGene[i])) continue;
      seen.add(next);`,
      },
    },
    {
      id: 'counts-genes',
      verdict: 'wrong-answer',
      hint: 'Count the edits, not the genes. The start is 0 edits away.',
      program: { solution: 'bfs', find: '[startGene, 0]', replace: '[startGene, 1]' },
    },
    {
      id: 'depth-cap',
      verdict: 'wrong-answer',
      hint: 'A letter may change more than once, so eight letters can need more than eight edits. Stop when the queue is empty, not at a fixed depth.',
      program: {
        solution: 'bfs',
        find: 'queue.push(',
        replace: 'if (edits < 8) queue.push(',
      },
    },
    {
      id: 'remembers-only-last-gene',
      verdict: 'time-limit',
      hint: 'Edits can lead round in a circle of three genes or more, so refusing to undo the last one is not enough. When `endGene` is out of reach, the search ends only if it remembers every gene that it has queued.',
      program: `function minMutation(startGene, endGene, bank) {
  const differences = (a, b) => a.split('').filter((base, at) => base !== b[at]).length;
  let level = new Map([[startGene, null]]);
  for (let edits = 0; level.size > 0; edits++) {
    if (level.has(endGene)) return edits;
    const nextLevel = new Map();
    for (const [gene, previous] of level) {
      for (const next of bank) {
        if (next !== previous && differences(gene, next) === 1) nextLevel.set(next, gene);
      }
    }
    level = nextLevel;
  }
  return -1;
}`,
    },
  ],
  equivalent: { '4:25 < → <=': 'Past the end, both genes give undefined, which is no difference.' },
} satisfies Programs;
