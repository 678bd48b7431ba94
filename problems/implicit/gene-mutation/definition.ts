import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { int32, list, text } from '../../../judge/problem/shapes/shape.ts';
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
  calling: functionCall(
    'minMutation',
    { startGene: gene, endGene: gene, bank: list(gene, [0, MAX_BANK]) },
    int32(),
  ),
  promises: [{ text: '`startGene` and `endGene` differ.', holds: (start, end) => start !== end }],
  smaller: smallerLadders,
  picture: ladderScene,
  search: { ...changingLetters, space: wordSpace, unit: 'edit' },
} satisfies Definition<Ladder, Rung>;
