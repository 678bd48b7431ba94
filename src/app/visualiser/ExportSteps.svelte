<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pin from '@lucide/svelte/icons/pin';
  import { flushSync, mount, unmount } from 'svelte';
  import type { Json } from '../../../judge/base/json.ts';
  import { numeral } from '../../../judge/base/text.ts';
  import { keySteps } from '../../../judge/explain/trace/frame.ts';
  import type { Trace } from '../../../judge/explain/trace/trace.ts';
  import Sheet from '../../drawings/Sheet.svelte';
  import { toSvgFile } from '../../drawings/svg-file.ts';
  import { download } from '../ui/download.ts';
  import { getProblem } from '../workspace/problem.ts';

  type Props = { trace: Trace; args: Json[]; step: number; pinned: number[] };

  let { trace, args, step, pinned = $bindable() }: Props = $props();

  const problem = getProblem();
  const steps = $derived(pinned.length > 0 ? pinned : keySteps(trace));

  function togglePin(): void {
    pinned = pinned.includes(step)
      ? pinned.filter((other) => other !== step)
      : [...pinned, step].sort((a, b) => a - b);
  }

  function save(): void {
    const target = document.createElement('div');
    const sheet = mount(Sheet, { target, props: { problem, args, trace, steps } });
    flushSync();
    const markup = new XMLSerializer().serializeToString(target.firstElementChild!);
    unmount(sheet);
    download(`${problem.id}.svg`, new Blob([toSvgFile(markup)], { type: 'image/svg+xml' }));
  }
</script>

<div class="row">
  <button class="button small quiet" aria-pressed={pinned.includes(step)} onclick={togglePin}>
    <Pin />Pin this step
  </button>
  <button class="button small quiet" onclick={save}><Download />Export SVG</button>
  <span class="caption">
    {steps.length === 1 ? 'step' : 'steps'}
    {steps.map(numeral).join(' · ')}
  </span>
</div>

<style>
  .row {
    justify-content: center;
    gap: 4px;
  }
</style>
