/** What the bug finder gives a language to explain a runtime error by, and what it gets back. */
import type { Exit, Moment, Site } from '../wasm/recording.ts';
import type { Edit } from './edit.ts';

export interface Thrown {
  error?: string;
  message: string;
  line?: number;
}

export interface Step {
  site: Site;
  depth: number;
  exit?: Exit;
}

/** The recorded run that ended in the error. */
export interface Run {
  /** If not, only its first steps were recorded. */
  hasThrown: boolean;
  /** The step of the statement that threw, or else the last of those first steps. */
  last: number;
  /** How many steps there are, with those of the calls that this statement made. */
  end: number;
  stepAt(step: number): Step;
  /** Runs again, for the state at some steps. Nothing once that has cost too much. */
  look(from: number, to: number, open: Record<string, number>): Promise<Moment[]>;
}

export interface Crash {
  /** With `code` spans. */
  text: string;
  /** The likeliest to be at fault comes first. */
  lines: number[];
  /** What a person would try. */
  edits: Edit[];
  /** The one of them that undoes this very error, where there is no choice. */
  calledFor?: Edit;
  /** Where it is best seen, if not at the step that threw. */
  step?: number;
}
