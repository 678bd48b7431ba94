export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** The little that lists need. It is loaded for every problem at once. */
export interface Meta {
  title: string;
  /** The title under which the problem is commonly known. It may name the method. */
  knownAs?: string;
  /** The number of the same classic problem on LeetCode. */
  number?: number;
  /** Its number on CSES, whose format it has. Some of those are LeetCode's numbers too. */
  cses?: number;
  /** The problem's place in its track, which runs from easy to hard. It may be a fraction. */
  order: number;
  /** It is listed in its track, but is no part of that track's plan, such as the Blind 75. */
  outsidePlan?: true;
  difficulty: Difficulty;
  tags: string[];
  summary: string;
}

export interface Listing extends Meta {
  id: string;
  /** The id of its track. */
  track: string;
  /** The version of the hidden suite. */
  suiteHash: string;
  /** For a user's own problem, which may have no other cases. */
  sampleCount?: number;
}

/** The commonly known title, where showing it beside ours would add something. */
export const otherTitle = ({ title, knownAs }: Meta): string | undefined =>
  knownAs === title ? undefined : knownAs;

/** `track.ts`, in a track's folder. */
export interface Track {
  title: string;
  /** Its place in the list. A track comes after those that it builds on. */
  order: number;
  plan?: 'search' | 'blind-75' | 'contest';
  /** Problems of other tracks that its plan counts here too, each after the one with that `order`. */
  borrows?: Record<string, number>;
}

/** The problems that a user has brought are listed as one more track. */
export const OWN_TRACK = 'own';

export const OWN_ID = /^own-[a-z0-9-]{1,40}$/;
