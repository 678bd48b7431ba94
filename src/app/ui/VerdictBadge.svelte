<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleQuestion from '@lucide/svelte/icons/circle-question-mark';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import { titleOf, type Verdict } from '../../../judge/problem/verdicts.ts';

  let { verdict, isSamplesOnly }: { verdict: Verdict; isSamplesOnly?: boolean } = $props();

  const mark = $derived.by(() => {
    if (verdict === 'unjudged') return { icon: CircleQuestion, tone: 'warn' };
    if (verdict === 'finished') return { icon: CircleDashed, tone: 'samples' };
    if (verdict !== 'accepted') return { icon: CircleX, tone: 'bad' };
    return isSamplesOnly
      ? { icon: CircleDashed, tone: 'samples' }
      : { icon: CircleCheck, tone: 'good' };
  });
</script>

<strong class={mark.tone}><mark.icon />{titleOf(verdict, isSamplesOnly)}</strong>

<style>
  strong {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    font-weight: 620;
    white-space: nowrap;
  }
  .samples {
    color: var(--accent);
  }
</style>
