/** Runs inside a sandbox of its own, which holds nothing but a problem's interactor. */
import type { Turn } from '../../../wasm/dialogue.ts';

let said = '';
let ruling: Turn | undefined;
let answer: (line: string) => unknown;

const say = (text: unknown): void => void (said += `${String(text).replace(/\n$/, '')}\n`);

/** It throws, so that nothing after it runs. The first ruling stands even if that is caught. */
function rule(turn: Turn): never {
  ruling ??= turn;
  throw ruling;
}

const GIVEN = {
  say,
  accept: () => rule({ kind: 'accepts', said }),
  reject: (why: unknown = 'The interactor rejected this line.') =>
    rule({ kind: 'rejects', said, why: String(why).slice(0, 1000) }),
};

function turnOf(work: () => void): string {
  said = '';
  try {
    work();
  } catch (error) {
    ruling ??= { kind: 'fails', said, why: String(error).slice(0, 1000) };
  }
  return JSON.stringify(ruling ?? { kind: 'goes-on', said });
}

export default {
  begin: (source: string, input: string): string =>
    turnOf(() => {
      Object.assign(globalThis, GIVEN, { input });
      answer = new Function(`${source}\n;return typeof answer === 'function' && answer;`)();
      if (!answer) throw 'It must define a function answer(line).';
    }),
  answer: (line: string): string =>
    turnOf(() => {
      const reply = answer(line);
      if (reply !== undefined) say(reply);
    }),
};
