import { createSubscriber } from 'svelte/reactivity';

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, 1000);
  return () => clearInterval(timer);
});

/** The time. Whatever shows it, or derives from it, follows it each second. */
export function now(): number {
  subscribe();
  return Date.now();
}
