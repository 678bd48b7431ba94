<!-- In the top bar of every other page, while an interview's or a contest's clock runs. -->
<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { cutOff } from '../../progress/session.ts';
  import type { Contest, Session } from '../../storage/records.ts';
  import { now } from '../state/clock.svelte.ts';
  import { showClock } from '../ui/time.ts';

  let { session }: { session: Session | Contest } = $props();

  const { kind } = $derived(session);
  const left = $derived(cutOff(session) - now());
</script>

{#if left > 0}
  <a class="button small" href="#/{kind}" title="Go back to the {kind}">
    <Timer /><span class="words">
      {kind === 'contest' ? 'Contest' : 'Interview'} running,
    </span>{showClock(left)}<span class="words"> left </span>
  </a>
{/if}

<style>
  a {
    border-color: transparent;
    background: var(--accent-soft);
    color: var(--accent);
  }
  @media (max-width: 1020px) {
    .words {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
