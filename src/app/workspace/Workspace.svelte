<script lang="ts">
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Problem } from '../../../judge/problem/problem.ts';
  import { local } from '../../storage/local.ts';
  import type { Sitting } from '../../storage/records.ts';
  import { ask } from '../judging/client.ts';
  import { ensureSuite } from '../judging/suites.ts';
  import SittingBar from '../sittings/SittingBar.svelte';
  import { hasFailure } from './attempt.svelte.ts';
  import ConsolePane from './ConsolePane.svelte';
  import { createDesk, setDesk } from './desk.svelte.ts';
  import EditorPane from './EditorPane.svelte';
  import Overlays from './Overlays.svelte';
  import ReadingPane from './ReadingPane.svelte';
  import { shortcutOf } from './shortcuts.ts';

  let { problem, sitting }: { problem: Problem; sitting?: Sitting } = $props();

  const desk = setDesk(untrack(() => createDesk(problem, sitting)));
  const wide = new MediaQuery('min-width: 860px');

  // Both are only head starts. Whatever goes wrong shows again at the first Run or Submit.
  ask('warmUp', { problemId: desk.problem.id })
    .then(() => ensureSuite(desk.problem))
    .catch(() => {});

  const isJudging = $derived(desk.attempts.busy);

  /** A failure borrows height from the editor, unless the user has placed the divider here. */
  let needsRoom = $state(false);
  let isPlaced = $state(false);
  $effect(() => {
    if (!isJudging) needsRoom = hasFailure(desk.attempts.current);
  });

  /** Stacked, the result may be off the screen. */
  function showWhenJudging(element: HTMLElement): void {
    if (isJudging) element.scrollIntoView({ block: 'nearest' });
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    const action = shortcutOf(event);
    if (!action || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    event.stopPropagation();
    desk[action]();
  }
</script>

<svelte:head><title>{problem.title} · Frontier</title></svelte:head>
<svelte:window {onkeydowncapture} />

{#if wide.current}
  <div class="wide">
    {#if sitting}<SittingBar {sitting} />{/if}
    <PaneGroup direction="horizontal" autoSaveId="frontier-columns" storage={local}>
      <Pane defaultSize={43} minSize={25}><ReadingPane /></Pane>
      <PaneResizer class="resizer" aria-label="Width of the statement" />
      <Pane minSize={35}>
        <PaneGroup direction="vertical" autoSaveId="frontier-rows" storage={local}>
          <Pane defaultSize={54} minSize={15}><EditorPane /></Pane>
          <PaneResizer
            class="resizer"
            aria-label="Height of the editor"
            onkeydown={({ key }) => (isPlaced ||= key.startsWith('Arrow'))}
            onDraggingChange={(dragging) => (isPlaced ||= dragging)}
          />
          <Pane minSize={12} class={{ roomy: needsRoom && !isPlaced }}><ConsolePane /></Pane>
        </PaneGroup>
      </Pane>
    </PaneGroup>
  </div>
{:else}
  <div class="narrow">
    {#if sitting}<SittingBar {sitting} />{/if}
    <div class="reading"><ReadingPane /></div>
    <div class="editor"><EditorPane /></div>
    <div class="console" {@attach showWhenJudging}><ConsolePane /></div>
  </div>
{/if}
<Overlays />

<style>
  .wide {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: calc(100dvh - var(--top-bar));
    padding: 0 8px 8px;
  }
  .wide :global(.resizer) {
    flex: 0 0 8px;
    border: 3px solid transparent;
    border-radius: 8px;
    background-clip: padding-box;
    outline: none;
  }
  .wide :global(.resizer:is(:hover, :focus-visible, [data-active])) {
    background-color: var(--accent);
  }
  .wide :global(.roomy) {
    min-height: min(440px, 60%);
  }
  .narrow {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 0 8px 8px;
  }
  .reading {
    height: 58dvh;
  }
  .editor {
    height: 420px;
  }
  .console {
    min-height: 320px;
  }
</style>
