import type { Programs } from '../../../judge/problem/definition.ts';

const joiningWith = (separator: string): string => `function encode(strs) {
  return strs.join(${JSON.stringify(separator)});
}

function decode(s) {
  return s.split(${JSON.stringify(separator)});
}`;

export default {
  solutions: [
    { id: 'length-prefix', title: 'Length prefix' },
    { id: 'escaping', title: 'Escaping' },
  ],
  mistakes: [
    {
      id: 'joins-with-commas',
      verdict: 'wrong-answer',
      hint: 'A string that holds a comma comes back in pieces. The decoder cannot tell your commas from those in the data.',
      program: joiningWith(','),
    },
    {
      id: 'joins-with-hashes',
      verdict: 'wrong-answer',
      hint: 'A string that holds a `#` comes back in pieces. Say how long each string is, so that the decoder can jump over it.',
      program: joiningWith('#'),
    },
    {
      id: 'joins-with-a-rare-character',
      verdict: 'wrong-answer',
      hint: 'The character with code 0 can be in a string too, like every other up to 255.',
      program: joiningWith('\0'),
    },
    {
      id: 'one-digit-lengths',
      verdict: 'wrong-answer',
      hint: 'Strings of 10 characters or more go wrong. Read the whole length, not just one digit of it.',
      program: { solution: 'length-prefix', find: 's.slice(at, mark)', replace: 's[at]' },
    },
    {
      id: 'drops-empty-strings',
      verdict: 'wrong-answer',
      hint: 'Empty strings are lost. Each must come back in its place.',
      program: {
        solution: 'length-prefix',
        find: 'return strs;',
        replace: 'return strs.filter(Boolean);',
      },
    },
    {
      id: 'escape-is-not-escaped',
      verdict: 'wrong-answer',
      hint: 'A `/` in a string is taken for your escape character. That character needs escaping too.',
      program: { solution: 'escaping', find: ".replaceAll('/', '//')", replace: '' },
    },
    {
      id: 'keeps-the-list-in-a-global',
      verdict: 'wrong-answer',
      hint: '`decode` always gives an empty list. It runs in a fresh copy of your program, so all that it needs must be in the string.',
      program: `let kept = [];

function encode(strs) {
  kept = strs;
  return '';
}

function decode(s) {
  return kept;
}`,
    },
  ],
} satisfies Programs;
