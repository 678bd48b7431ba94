<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import { type Verdict, VERDICTS } from '../../../judge/problem/verdicts.ts';

  let { verdict }: { verdict: Verdict } = $props();
</script>

<strong class={verdict === 'accepted' ? 'good' : 'bad'}>
  {#if verdict === 'accepted'}<CircleCheck />{:else}<CircleX />{/if}{VERDICTS[verdict]}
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
