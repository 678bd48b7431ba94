/** Timers run in the order of their times, once nothing else is left to do. None waits. */

interface Timer {
  due: number;
  task(): void;
  unref(): Timer;
}

/** The next to run comes last. */
const waiting: Timer[] = [];
let now = 0;

function schedule(timer: Timer, delay: number): Timer {
  timer.due = now + delay;
  waiting.splice(waiting.findLastIndex(({ due }) => due > timer.due) + 1, 0, timer);
  return timer;
}

function clear(timer: Timer): void {
  if (waiting.includes(timer)) waiting.splice(waiting.indexOf(timer), 1);
}

type Task = (...values: unknown[]) => void;

function start(task: Task, delay: number, values: unknown[], repeats = false): Timer {
  const timer: Timer = {
    due: 0,
    task() {
      if (repeats) schedule(timer, delay);
      task(...values);
    },
    unref: () => (clear(timer), timer),
  };
  return schedule(timer, delay);
}

const atLeastOne = (delay: unknown): number => Math.max(1, Number(delay) || 1);

export const timers = {
  setTimeout: (task: Task, delay?: number, ...values: unknown[]) =>
    start(task, atLeastOne(delay), values),
  setInterval: (task: Task, delay?: number, ...values: unknown[]) =>
    start(task, atLeastOne(delay), values, true),
  setImmediate: (task: Task, ...values: unknown[]) => start(task, 0, values),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

/** Says whether there was one. */
export function runNextTimer(): boolean {
  const timer = waiting.pop();
  if (!timer) return false;
  now = timer.due;
  timer.task();
  return true;
}
