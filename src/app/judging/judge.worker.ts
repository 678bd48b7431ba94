import { expose } from 'comlink';
import { loadProblem } from '../../../problems/index.ts';
import { type Context, type Tasks, tasks } from './tasks.ts';

const running = new Map<number, AbortController>();
let sendUpdate: (ticket: number, update: unknown) => void;

const service = {
  listen(listener: typeof sendUpdate): void {
    sendUpdate = listener;
  },

  async start(ticket: number, name: keyof Tasks, problemId: string, args: unknown[]) {
    const controller = new AbortController();
    running.set(ticket, controller);
    try {
      const context: Context<unknown> = {
        problem: await loadProblem(problemId),
        signal: controller.signal,
        update: (update) => sendUpdate(ticket, update),
      };
      return await (tasks[name] as (...args: unknown[]) => unknown)(context, ...args);
    } finally {
      running.delete(ticket);
    }
  },

  stop: (ticket: number): void => running.get(ticket)?.abort(),
};

export type Service = typeof service;

expose(service);
