/** What the page needs of each language. The rest of one is its runtime, which loads on demand. */
import { type JsonText, showValue, typeOfValue } from '../base/json.ts';
import { HEAP_LIMIT } from '../base/limits.ts';
import type { Spec } from '../problem/spec.ts';
import type { Program } from '../wasm/job.ts';
import { MEMORY_LIMIT } from './cpp/limits.ts';

export type Language = 'js' | 'ts' | 'py' | 'cpp';

interface About {
  title: string;
  /** Its id in the editor. */
  syntax: string;
  fileName: RegExp;
  /** The language of the shown solutions that its users read and are compared with. */
  shownIn: Language;
  /**
   * Gas can be compared only within one version of an engine. Raise this with any change that moves
   * a program's gas: the runtime's engine-version test fails until then.
   */
  engine: number;
  /** The name of its folder. */
  runtime: string;
  /** The gas for what Node, CPython or g++ does in a second on the same code. The benchmark measures it. */
  gasPerNativeSecond: number;
  /**
   * For a language so much faster than the default that its limits cannot follow from that one's: the gas
   * that a case may use, unless its problem rules out a solution that would then pass.
   */
  usualGasLimit?: number;
  /** The bytes that a case may use. */
  memoryLimit: number;
  /** Each parameter and result has one type. */
  isTyped?: boolean;
  /** A fault may pass unseen on one input, and be caught on another. */
  hasUndefinedBehaviour?: boolean;
  /** The files of its engine that the app fetches only when the language is chosen. */
  downloads: string[];
  /** How it spells JSON's words and types, where it differs, and a result that was never given. */
  words: Record<string, string>;
}

const ON_QUICKJS = {
  shownIn: 'js',
  engine: 3,
  runtime: 'javascript',
  gasPerNativeSecond: 3e10,
  memoryLimit: HEAP_LIMIT,
  downloads: [],
  words: {},
} satisfies Partial<About>;

/** A language's id is also the usual extension of its files. */
export const LANGUAGES: Record<Language, About> = {
  js: {
    ...ON_QUICKJS,
    title: 'JavaScript',
    syntax: 'javascript',
    fileName: /\.[cm]?js$/i,
  },
  ts: {
    ...ON_QUICKJS,
    title: 'TypeScript',
    syntax: 'typescript',
    fileName: /\.[cm]?ts$/i,
  },
  py: {
    title: 'Python',
    syntax: 'python',
    fileName: /\.py3?$/i,
    shownIn: 'py',
    engine: 2,
    runtime: 'python',
    gasPerNativeSecond: 7e9,
    memoryLimit: HEAP_LIMIT,
    downloads: ['python.wasm', 'python.image'],
    words: {
      true: 'True',
      false: 'False',
      null: 'None',
      nothing: 'None',
      array: 'list',
      boolean: 'bool',
      string: 'str',
      object: 'dict',
    },
  },
  cpp: {
    title: 'C++',
    syntax: 'cpp',
    fileName: /\.(cpp|cc|cxx|c\+\+)$/i,
    shownIn: 'cpp',
    engine: 1,
    runtime: 'cpp',
    gasPerNativeSecond: 5e9,
    usualGasLimit: 3e9,
    memoryLimit: MEMORY_LIMIT,
    isTyped: true,
    hasUndefinedBehaviour: true,
    downloads: ['clang.wasm', 'cpp-system.tar', 'cpp-support.wasm', 'clang-format.wasm'],
    words: { array: 'vector', boolean: 'bool' },
  },
};

/** Picks a language's own from the modules that were found in all the folders. */
export const inFolderOf = <T>(language: Language, modules: Record<string, T>): T =>
  Object.entries(modules).find(([path]) =>
    path.startsWith(`./${LANGUAGES[language].runtime}/`),
  )![1];

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as Language[];

/** It is also the language in which known mistakes are written. */
export const DEFAULT_LANGUAGE: Language = 'js';

export const languageOfFile = (name: string): Language =>
  LANGUAGE_IDS.find((id) => LANGUAGES[id].fileName.test(name)) ?? DEFAULT_LANGUAGE;

export interface Solution {
  source: string;
  language: Language;
  /** It is the project's own, so nobody need wait for a check on undefined behaviour. */
  isTrusted?: boolean;
}

export const wordIn = (language: Language, word: string): string =>
  LANGUAGES[language].words[word] ?? word;

/** A value as a user of the language would write it. */
export const showValueIn = (language: Language, text: JsonText): string =>
  // A string may be a program's whole output, which is too long for the pattern.
  typeOfValue(text) === 'string'
    ? text
    : showValue(
        text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[a-z]{4,}/g, (token) => wordIn(language, token)),
      );

export const gasLimitOf = (
  spec: Pick<Spec, 'gasLimit' | 'gasLimits'>,
  language: Language,
): number => spec.gasLimits[LANGUAGES[language].shownIn] ?? spec.gasLimit;

/** The language that it is in once compiled. */
export const languageOfProgram = ({ runtime }: Pick<Program, 'runtime'>): Language =>
  LANGUAGE_IDS.find((id) => LANGUAGES[id].runtime === runtime)!;
