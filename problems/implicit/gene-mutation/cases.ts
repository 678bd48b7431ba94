import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bred } from '../../kit/breeding.ts';
import { ladderKind, ladderWithin, smallWeb, variedLadder } from '../../kit/small-ladders.ts';
import {
  anyWord,
  changed,
  type Ladder,
  ladderThrough,
  listingStart,
  type Rung,
  unlisting,
  wordChain,
  wordCluster,
  wordRing,
} from '../../kit/words.ts';
import definition, { BASES, GENE_LENGTH, MAX_BANK } from './definition.ts';

const anyGene = (random: Random): string => anyWord(random, BASES, GENE_LENGTH);

const chain = (random: Random, edits: number): string[] =>
  wordChain(random, BASES, anyGene(random), edits + 1);

/** Writes short words into a few places of one gene, so that the genes lie close together. */
function embedded(random: Random, words: string[]): string[] {
  const gene = [...anyGene(random)];
  const sources = random.shuffle(indices(GENE_LENGTH));
  return words.map((word) => gene.map((base, at) => word[sources[at]] ?? base).join(''));
}

/** Genes that differ in a few places only, and so form loops, rival routes and islands. */
function smallBank(random: Random): Ladder {
  const bases = random.shuffle(BASES).slice(random.int(0, 2)).join('');
  const count = Math.min(random.int(3, 16), MAX_BANK + 1);
  return ladderWithin(random, embedded(random, smallWeb(random, bases, random.int(2, 4), count)));
}

/** The start can reach a ring, and the end lies apart from it. */
function ringBesideEnd(random: Random, length: number): Ladder {
  const ring = length === 1 ? [...BASES].slice(1) : wordRing(random, BASES, length);
  const genes = wordCluster(random, BASES, embedded(random, ring), ring.length + 1);
  const end = anyGene(random);
  return [random.pick(genes), end, random.shuffle([...genes, end])];
}

export default {
  examples: [
    {
      args: ['GATTACAG', 'GCTTACAT', ['GCTTACAT', 'CATTACAG', 'GATTACAT']],
      expected: 2,
      note: 'Edit the last letter to get `"GATTACAT"`, and then the second. The other order would pass through `"GCTTACAG"`, which is not in the bank.',
    },
    {
      args: ['TTTTTTTT', 'TTTTTTGG', ['CTTTTTTT', 'CTTTTTTG', 'CTTTTTGG', 'TTTTTTGG']],
      expected: 4,
      note: 'Only two letters differ, but the one safe way turns the first letter into `C`, makes the two edits, and turns it back.',
    },
    {
      args: ['CAGCAGCA', 'CAGCAGTT', ['CAGCAGCT']],
      expected: -1,
      note: 'The end gene is not in the bank, so no edit may produce it.',
    },
  ],
  presets: [
    {
      title: 'Two ways round, and a dead end',
      args: [
        'AAAAAAAA',
        'AAAAACCC',
        [
          'CAAAAAAA',
          'CAAAAAAC',
          'CAAAAACC',
          'CAAAACCC',
          'AAAAACAA',
          'AAAAACCA',
          'AAAAACCC',
          'AAGAAAAA',
          'AAGTAAAA',
        ],
      ],
    },
  ],
  groups: {
    small: (random) =>
      bred<Ladder, Rung>(random, definition, {
        count: 2200,
        tries: 2800,
        draw: () => smallBank(random),
        vary: (...ladder) => variedLadder(random, ...ladder),
        kindOf: ladderKind,
      }),
    'empty bank': (random) =>
      times(4, (i): Ladder => {
        const genes = chain(random, 1 + i);
        return [genes[0], genes.at(-1)!, []];
      }),
    'every single edit': (random) =>
      indices(GENE_LENGTH).flatMap((at) =>
        [...BASES].map((base) => {
          const end = [...anyGene(random)].with(at, base).join('');
          return ladderThrough(random, [changed(random, BASES, end, at), end]);
        }),
      ),
    'two letters apart': (random) =>
      times(2 * GENE_LENGTH, (i): Ladder => {
        const start = anyGene(random);
        const at = i % GENE_LENGTH;
        const other = (at + (i < GENE_LENGTH ? 1 : 3)) % GENE_LENGTH;
        const end = changed(random, BASES, changed(random, BASES, start, at), other);
        return [start, end, [end]];
      }),
    chains: (random) => times(40, (i) => ladderThrough(random, chain(random, 1 + (i % MAX_BANK)))),
    'broken chains': (random) =>
      times(24, (i) => {
        const genes = chain(random, 3 + (i % 8));
        const gone = i % 3 === 0 ? genes.at(-1)! : random.pick(genes.slice(1, -1));
        return unlisting(gone, ladderThrough(random, genes));
      }),
    'two ways round': (random) =>
      times(36, (i) => {
        const genes = embedded(random, wordRing(random, BASES, 2 + (i % 4)));
        return ladderThrough(random, genes, random.pick(genes.slice(1)));
      }),
    'start in the bank': (random) =>
      times(24, (i) => {
        const genes = chain(random, 1 + (i % 9));
        const ladder = listingStart(random, ladderThrough(random, genes));
        return i % 4 === 0 ? unlisting(random.pick(genes.slice(1)), ladder) : ladder;
      }),
    repeats: (random) =>
      times(15, (i): Ladder => {
        const [start, end, bank] = ladderThrough(random, chain(random, 1 + (i % 5)));
        return [start, end, random.shuffle([...bank, ...bank])];
      }),
    // A search that remembers only its last few genes goes round these for ever.
    'rings that lead nowhere': (random) => times(16, (i) => ringBesideEnd(random, 1 + (i % 4))),
  },
} satisfies Cases<Ladder>;
