<!-- In the top bar of every other page, while an interview's clock runs. -->
<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { cutOff } from '../../progress/session.ts';
  import type { Session } from '../../storage/records.ts';
  import { showClock } from '../ui/time.ts';

  let { session }: { session: Session } = $props();

  let now = $state(Date.now());
  const left = $derived(cutOff(session) - now);

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 1000);
    return () => clearInterval(timer);
  });
</script>

{#if left > 0}
  <a class="button small" href="#/interview" title="Go back to the interview">
    <Timer /><span class="words">Interview running,</span>{showClock(left)}<span class="words">
      left
    </span>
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
