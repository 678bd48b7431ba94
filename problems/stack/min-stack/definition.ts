import {
  classCalls,
  type Conclusion,
  counted,
  type Definition,
  int,
  int32,
  numeral,
  rowScene,
} from '../../kit/index.ts';

export type Args = [operations: string[], args: number[][]];

export const MAX_CALLS = 30_000;
export const [LEAST, GREATEST] = [-(2 ** 31), 2 ** 31 - 1];

const MOST_DRAWN = 12;

function stackBefore([operations, args]: Args, end: number): number[] {
  const stack: number[] = [];
  for (let at = 1; at < end; at++) {
    if (operations[at] === 'push') stack.push(args[at][0]);
    if (operations[at] === 'pop') stack.pop();
  }
  return stack;
}

/** The same items are kept in sorted order too, which is not how a solution goes about it. */
function answer(operations: string[], args: number[][]): (number | null)[] {
  const [stack, sorted]: number[][] = [[], []];
  function placeOf(value: number): number {
    let at = 0;
    for (let step = 2 ** 15; step > 0; step >>= 1)
      if (at + step <= sorted.length && sorted[at + step - 1] < value) at += step;
    return at;
  }
  return operations.map((operation, at) => {
    if (operation === 'push') {
      stack.push(args[at][0]);
      sorted.splice(placeOf(args[at][0]), 0, args[at][0]);
    }
    if (operation === 'pop') sorted.splice(placeOf(stack.pop()!), 1);
    if (operation === 'top') return stack.at(-1)!;
    return operation === 'getMin' ? sorted[0] : null;
  });
}

function conclude(operations: string[], args: number[][]): Conclusion {
  const at = operations.findLastIndex((name) => name === 'top' || name === 'getMin');
  if (at < 0) return { text: 'Nothing is asked.' };
  const stack = stackBefore([operations, args], at);
  const isTop = operations[at] === 'top';
  const place = isTop ? stack.length - 1 : stack.indexOf(stack.reduce((a, b) => Math.min(a, b)));
  const text = `The stack then has ${counted(stack.length, 'item')}, and the ${isTop ? 'newest' : 'least'} is ${numeral(stack[place])}.`;
  if (stack.length > MOST_DRAWN) return { text };
  return { text, beside: { 'the stack, from the bottom': rowScene(stack, { marked: [place] }) } };
}

export default {
  calling: classCalls('MinStack', {
    params: {},
    methods: {
      push: { params: { val: int(LEAST, GREATEST) } },
      pop: { params: {} },
      top: { params: {}, returns: int32() },
      getMin: { params: {}, returns: int32() },
    },
    calls: [1, MAX_CALLS],
  }),
  rules: [
    {
      text: 'Only `push` is called on an empty stack.',
      holds(operations, _args) {
        let size = 0;
        return operations.slice(1).every((name) => {
          if (name === 'push') return ++size > 0;
          return (name === 'pop' ? size-- : size) > 0;
        });
      },
    },
  ],
  direct: {
    solve: (operations, args) => ({ expected: answer(operations, args) }),
    conclude: (_expected, operations, args) => conclude(operations, args),
  },
} satisfies Definition<Args>;
