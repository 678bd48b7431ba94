/** Far longer than a right solution takes over most cases, and short enough to wait for. */
const GRACE_MS = 2000;

export interface Interrupt {
  signal: AbortSignal;
  /** Whether work was cut off part-way, and not at a pause. */
  cutShort: boolean;
  /** Marks a point between two pieces of work, where Ctrl+C takes effect. */
  pause(): void;
  release(): void;
}

/** Takes over Ctrl+C, so that the piece of work in hand gets a moment to end. */
export function catchInterrupt(): Interrupt {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;

  function onSignal(): void {
    timer ??= setTimeout(() => {
      interrupt.cutShort = !controller.signal.aborted;
      controller.abort();
    }, GRACE_MS);
  }
  const interrupt: Interrupt = {
    signal: controller.signal,
    cutShort: false,
    pause() {
      if (timer) controller.abort();
    },
    release() {
      clearTimeout(timer);
      process.off('SIGINT', onSignal);
    },
  };
  process.on('SIGINT', onSignal);
  return interrupt;
}
