interface Running<T> {
  result: Promise<T>;
  stop: AbortController;
  waiters: number;
}

/**
 * Those who ask for one key at the same time share one piece of work. Each may stop waiting, and the
 * work itself is stopped once the last of them has.
 */
export function sharedWork<T>() {
  const running = new Map<string, Running<T>>();

  function start(key: string, work: (signal: AbortSignal) => Promise<T>): Running<T> {
    const stop = new AbortController();
    running.set(key, { result: work(stop.signal), stop, waiters: 0 });
    return running.get(key)!;
  }

  return async (
    key: string,
    work: (signal: AbortSignal) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> => {
    signal?.throwIfAborted();
    const shared = running.get(key) ?? start(key, work);
    let leave = () => {};
    shared.waiters++;
    try {
      return await new Promise((resolve, reject) => {
        leave = () => reject(signal!.reason);
        signal?.addEventListener('abort', leave);
        shared.result.then(resolve, reject);
      });
    } finally {
      signal?.removeEventListener('abort', leave);
      if (--shared.waiters === 0) {
        running.delete(key);
        shared.stop.abort();
      }
    }
  };
}
