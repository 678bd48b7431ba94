<script lang="ts">
  import { now } from '../state/clock.svelte.ts';
  import { showClock } from '../ui/time.ts';

  /** The clock stands still from `stoppedAt` on. */
  let { until, stoppedAt = Infinity }: { until: number; stoppedAt?: number } = $props();

  const LAST_MINUTES_MS = 5 * 60_000;

  const left = $derived(until - Math.min(now(), stoppedAt));
</script>

<span role="timer" class={{ bad: left < LAST_MINUTES_MS }}>{showClock(left)} left</span>
