/** How answers are to be compared, by what a statement says of them. */
import type { OwnProblem } from '../../format.ts';
import { SEVERAL_ANSWERS } from '../notes.ts';

type Comparing = Pick<OwnProblem, 'isAnyOrder' | 'isAnyOrderWithin' | 'tolerance' | 'obstacle'> & {
  doubt?: string;
};

export interface Said {
  title: string;
  /** Sentences of the story and the limits. */
  story: string[];
  /** Sentences about the examples. */
  remarks: string[];
  outputs: string[];
  /** The types of what a solution gives. None on standard input. */
  answers: string[];
  isClass: boolean;
}

const ANSWER =
  '(?:answer|solution|result|output|way|array|string|permutation|sequence|tree|order(?:ing)?|path|arrangement|one)';

const SEVERAL = [
  String.raw`\b(?:return|print|output|find|construct|give|report)(?:s|ing)?,? (?:the index to |the \w+ of )?any\b(?! order| of the following| extra| (?:other|more)\b)`,
  String.raw`\bany (?:one )?(?:of them|of these|of those|(?:valid|such|correct|other)(?: \w+)?|${ANSWER})\b.*\b(?:accepted|correct|valid|will do|acceptable|is fine|is allowed)\b`,
  String.raw`\b(?:multiple|several|many|more than one) (?:\w+ ){0,2}${ANSWER}s?\b.*\b(?:any|either|whichever|arbitrary)\b`,
  String.raw`\b(?:both|all)\b.* (?:are|be) (?:considered )?(?:accepted|acceptable)\b`,
  String.raw`\bany (?!order|extra|other output)\w+(?: \w+)? (?:that|which|satisfying|with)\b.*\b(?:will|would|shall|is) (?:also )?(?:be )?(?:accepted|(?:judged|considered) (?:as )?correct)`,
  String.raw`\b(?:return|print|output|choose|pick) (?:whichever|either (?:one|of them)|an arbitrary (?!order))`,
  String.raw`\bin any order (?:that|which|as long)`,
  String.raw`\b(?:answer|solution)s? (?:is|are|may|might) not (?:be )?unique`,
  'どれを出力|いずれを出力',
].map((pattern) => new RegExp(pattern, 'i'));

/** Of one example. It may be about no more than order. */
const ALSO_RIGHT =
  /\bone (?:possible|valid|correct) (?:answer|output|result)\b|\b(?:also|another|other)\b.*\b(?:accepted|acceptable|(?:valid|correct|possible|right) (?:answer|output|solution|result|tree)s?)\b|\b(?:is|are|be) also (?:be )?(?:considered |judged )?(?:valid|correct)\b|\bboth\b.*\b(?:acceptable|accepted|valid answers)|\b(?:would|will) be accepted/i;

const ABOUT_ERROR = /\berror\b|\bwithin 10 ?\^? ?[{(]? ?[-−–⁻]|\bdiffers? |decimal|precision|誤差/i;

const RANDOM = /\b(?:random(?:ly)?|equally likely)\b/i;

const ANY_ORDER =
  /\b(?:in|with) (?:any|an arbitrary|arbitrary) order\b|\border\b.*\b(?:not matter|n't matter|not important|irrelevant|may be changed)/i;

const OF_THE_ANSWER = /\b(?:return|answer|output|print|result|order of)/i;

const ASKS_FOR_ALL =
  /\b(?:return|find|generate) (?:(?:an?|the) (?:\w+ )?(?:list|array) (?:of|containing|that contains) )?all\b|\breturn an? (?:2D )?list of (?:grid )?coordinates/i;

const FIXES_ORDER =
  /\border(?:ed)?\b|\bsorted\b|lexicograph|\b(?:answer|ans|res|output)\[i\]|\bquer(?:y|ies)\b/i;

const OF_SETS =
  /\b(?:triplets?|quadruplets?|subsets?|combinations?|anagrams?|groups? of duplicate|power set)\b/i;

const OF_SEQUENCES =
  /\b(?:permutations?|paths?|coordinates?|points?|subsequences?|sequences?|partition\w*|intervals?|segments?|positions?|cells?|board)\b/i;

/** Such as `10^-5`, `10^{-6}` or `1e-9`. In a copy as plain text, it is `10-5`. */
const SMALL_POWER = /\b(?:10 ?\^? ?[{(]? ?|1e)[-−–] ?(\d\d?)\b|\b(0\.0+1)\b|10⁻([¹²³⁴-⁹]+)/;

function toleranceOf({ story, outputs }: Said): number | undefined {
  const sentence = story.find((one) => ABOUT_ERROR.test(one) && SMALL_POWER.test(one));
  const [, power, decimal, raised] = SMALL_POWER.exec(sentence ?? '') ?? [];
  if (!sentence) return undefined;
  const stated = Number(decimal ?? `1e-${power ?? raised.normalize('NFKC')}`);
  // An example's own answer is rounded, and may be further than that from the true one.
  const digits = Math.max(
    0,
    ...(outputs.join(' ').match(/\.\d+/g) ?? []).map(({ length }) => length - 1),
  );
  return digits >= 4 ? Math.max(stated, Number(`1e-${digits}`)) : stated;
}

function orderOf({ title, story, remarks, answers, isClass }: Said): Comparing {
  const said = [...story, ...remarks].filter(
    (one) => ANY_ORDER.test(one) && OF_THE_ANSWER.test(one),
  );
  const list = answers.find((type) => /\[\]$|^count$/.test(type));
  if (!list) return { isAnyOrder: false };
  const isNested = list.endsWith('[][]');
  if (
    isNested &&
    said.length > 0 &&
    said.every((one) =>
      /\b(?:in|within) (?:the|each) (?:lists|list|row|group)s?\b.*any order|indices of the edges/i.test(
        one,
      ),
    )
  )
    return { isAnyOrder: false, isAnyOrderWithin: true };

  const question = story.filter((one) => /\b(?:return|find|generate|group)\b/i.test(one));
  const isImplied =
    !isClass &&
    list !== 'boolean[]' &&
    question.some((one) => ASKS_FOR_ALL.test(one)) &&
    !story.some((one) => FIXES_ORDER.test(one) && OF_THE_ANSWER.test(one));
  if (said.length === 0 && !isImplied) return { isAnyOrder: false };
  const about = [title, ...question].join(' ');
  const [isOfSets, isOfSequences] = [OF_SETS, OF_SEQUENCES].map((words) => words.test(about));
  return {
    isAnyOrder: true,
    isAnyOrderWithin: isNested && isOfSets !== isOfSequences ? isOfSets : undefined,
    doubt:
      said.length === 0
        ? 'The statement asks for a list and names no order, so any order is accepted.'
        : undefined,
  };
}

const itemsOf = (list: string): string => (list.match(/[^\s,[\]]+/g) ?? []).sort().join();

/** Every list that it names has the items of some example's output. */
const isReordering = (remark: string, outputs: string[]): boolean =>
  (remark.match(/\[(?:[^[\]]|\[[^[\]]*\])*\]/g) ?? []).every((list) =>
    outputs.some((output) => itemsOf(output) === itemsOf(list)),
  );

export function comparingOf(said: Said): Comparing {
  const { story, remarks, answers, isClass } = said;
  const order = orderOf(said);
  const isOrderFree = order.isAnyOrder || order.isAnyOrderWithin;
  const isRandom = answers.length > 0 && isClass && story.some((one) => RANDOM.test(one));
  const allows = (one: string) => !ABOUT_ERROR.test(one) && SEVERAL.some((form) => form.test(one));
  const isShown = (one: string) =>
    ALSO_RIGHT.test(one) && !ABOUT_ERROR.test(one) && !/\b(?:but|however|not)\b/i.test(one);
  // What is said of how a yes, a no or a count comes about offers no other answer.
  const isDetermined =
    answers.length > 0 && answers.every((type) => /^(?:int|long|float|boolean)$/.test(type));
  const isSeveral = isDetermined
    ? answers[0] !== 'boolean' &&
      story.some((one) => /\breturn (?:the index to )?any\b(?! order)/i.test(one))
    : story.some(allows) ||
      (answers.length === 0 &&
        story.some((one) => ANY_ORDER.test(one) && /\b(?:print|output)/i.test(one))) ||
      remarks.some((one) => isShown(one) && !(isOrderFree && isReordering(one, said.outputs)));
  const text = isRandom
    ? 'Its answers are random. One that matches the example’s is accepted, and any other gets no verdict.'
    : SEVERAL_ANSWERS;
  return {
    ...order,
    tolerance: toleranceOf(said),
    obstacle: isRandom || isSeveral ? { kind: 'checker', text } : undefined,
  };
}
