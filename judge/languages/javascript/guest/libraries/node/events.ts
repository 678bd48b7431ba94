type Listener = ((...values: never[]) => void) & { original?: unknown };

export class Emitter {
  protected listenersOf: Record<string, ((...values: unknown[]) => void)[] | undefined> =
    Object.create(null);

  on(event: string, listener: Listener): this {
    this.listenersOf[event] = [...(this.listenersOf[event] ?? []), listener as () => void];
    return this;
  }

  once(event: string, listener: Listener): this {
    const once = (...values: never[]) => {
      this.off(event, once);
      listener.apply(this, values);
    };
    return this.on(event, Object.assign(once, { original: listener }));
  }

  off(event: string, listener: Listener): this {
    this.listenersOf[event] = this.listenersOf[event]?.filter(
      (one: Listener) => one !== listener && one.original !== listener,
    );
    return this;
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  removeListener(event: string, listener: Listener): this {
    return this.off(event, listener);
  }

  removeAllListeners(event?: string): this {
    for (const name of event ? [event] : Object.keys(this.listenersOf))
      delete this.listenersOf[name];
    return this;
  }

  setMaxListeners(): this {
    return this;
  }

  emit(event: string, ...values: unknown[]): boolean {
    const listeners = this.listenersOf[event] ?? [];
    for (const listener of listeners) listener.apply(this, values);
    return listeners.length > 0;
  }
}

export const events = Object.assign(class EventEmitter extends Emitter {}, {
  EventEmitter: Emitter,
  once: (emitter: Emitter, event: string) =>
    new Promise((resolve) => emitter.once(event, (...values) => resolve(values))),
});
