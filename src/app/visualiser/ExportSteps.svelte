<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pin from '@lucide/svelte/icons/pin';
  import { flushSync, mount, unmount } from 'svelte';
  import { numeral } from '../../../judge/base/text.ts';
  import { showArgsBriefly } from '../../../judge/problem/typed/show-args.ts';
  import Sheet from '../../drawings/Sheet.svelte';
  import { toSvgFile } from '../../drawings/svg-file.ts';
  import { ask } from '../judging/client.ts';
  import type { SearchInput } from '../judging/visualiser-tasks.ts';
  import { download } from '../ui/download.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { inTurn } from './in-turn.ts';

  type Props = { input: SearchInput; keySteps: number[]; step: number; pinned: number[] };

  let { input, keySteps, step, pinned = $bindable() }: Props = $props();

  const problem = getProblem();
  const enqueue = inTurn();
  const steps = $derived(pinned.length > 0 ? pinned : keySteps);

  function togglePin(): void {
    pinned = pinned.includes(step)
      ? pinned.filter((other) => other !== step)
      : [...pinned, step].sort((a, b) => a - b);
  }

  async function save(signal: AbortSignal): Promise<void> {
    const props = {
      title: problem.title,
      input: showArgsBriefly(problem.calling, JSON.parse(input.args)),
      sheet: await ask('searchSheet', { problemId: problem.id, signal }, input, [...steps]),
    };
    const target = document.createElement('div');
    const sheet = mount(Sheet, { target, props });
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
  <button class="button small quiet" onclick={() => enqueue(save)}><Download />Export SVG</button>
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
