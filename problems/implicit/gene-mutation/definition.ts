import type { Definition } from '../../../judge/problem/problem.ts';
import { list } from '../../../judge/problem/shapes/list.ts';
import { text } from '../../../judge/problem/shapes/text.ts';
import {
  changingLetters,
  type Ladder,
  ladderScene,
  type Rung,
  smallerLadders,
  wordSpace,
} from '../../kit/words.ts';

export const BASES = 'ACGT';
export const GENE_LENGTH = 8;
export const MAX_BANK = 10;

const gene = text(BASES, [GENE_LENGTH, GENE_LENGTH]);

export default {
  functionName: 'minMutation',
  params: { startGene: gene, endGene: gene, bank: list(gene, [0, MAX_BANK]) },
  returns: 'number',
  promises: [{ text: '`startGene` and `endGene` differ.', holds: (start, end) => start !== end }],
  smaller: smallerLadders,
  picture: ladderScene,
  search: { ...changingLetters, space: wordSpace, unit: 'edit' },
} satisfies Definition<Ladder, Rung>;
