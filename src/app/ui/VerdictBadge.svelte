<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import type { Spec } from '../../../judge/problem/spec.ts';
  import { titleOf, type Verdict } from '../../../judge/problem/verdicts.ts';

  let { verdict, problem }: { verdict: Verdict; problem?: Spec } = $props();
</script>

<strong class={verdict === 'accepted' ? 'good' : 'bad'}>
  {#if verdict === 'accepted'}<CircleCheck />{:else}<CircleX />{/if}{titleOf(
    verdict,
    problem?.own?.isSamplesOnly,
  )}
</strong>

<style>
  strong {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    font-weight: 620;
    white-space: nowrap;
  }
</style>
