<script lang="ts">
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import { onDestroy, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { FailedCase } from '../../../judge/judging/verdict.ts';
  import { local } from '../../storage/local.ts';
  import type { Contest, Session } from '../../storage/records.ts';
  import { takeArrival } from '../own/arrival.ts';
  import { LARGE } from '../results/excerpt.ts';
  import SessionBar from '../sessions/SessionBar.svelte';
  import { openTexts } from '../state/texts.svelte.ts';
  import { hasResult } from './attempt.ts';
  import { attemptsAt, setAttempts } from './attempts.svelte.ts';
  import ConsolePane from './ConsolePane.svelte';
  import { createDrafts, setDrafts } from './drafts.ts';
  import EditorPane from './EditorPane.svelte';
  import { loadExamples, setExamples } from './examples.ts';
  import InputDrop from './InputDrop.svelte';
  import Overlays from './Overlays.svelte';
  import { caseText, createOwnCases, setOwnCases } from './own-cases.ts';
  import { openPlace, setPlace } from './place.svelte.ts';
  import { setPractice, trackPractice } from './practice.ts';
  import { type OpenSpec, setProblem } from './problem.ts';
  import ReadingPane from './ReadingPane.svelte';
  import { shortcutOf } from './shortcuts.ts';
  import { setTexts } from './texts.ts';
  import { createView, setView } from './view.svelte.ts';

  const props: { problem: OpenSpec; session?: Session | Contest } = $props();
  // Another problem or session gets another workspace.
  const { problem, session } = untrack(() => ({ ...props }));

  setProblem(problem);
  setPlace(openPlace(problem.id));
  setExamples(loadExamples(problem.id));
  const texts = setTexts(openTexts(problem.id));
  const drafts = setDrafts(createDrafts(problem, texts, session));
  const practice = setPractice(trackPractice(problem, texts, session));
  const attempts = setAttempts(
    attemptsAt(problem, session, {
      onSubmitted: practice.record,
      onStressFailure: keepFailure,
    }),
  );
  const view = setView(createView(attempts.current.kind === 'none' ? 'cases' : 'result'));
  const ownCases = setOwnCases(createOwnCases(problem.id, texts, view));

  /** A large one would slow every Run, and is still there in the submission. */
  function keepFailure({ args, expected }: FailedCase): void {
    if (args.length + expected.length > LARGE) return;
    const text = caseText(problem, JSON.parse(args), expected);
    const isKept = ownCases.all.some((own) => own.byStress && own.text === text);
    if (!isKept) ownCases.add(text, true);
  }

  // Leaving the problem ends work that has no end of its own. A submission runs on, and is saved.
  onDestroy(() => attempts.busy || attempts.stop());

  const ready = $derived(drafts.ready && practice.ready);

  $effect(() => {
    if (!ready) return;
    untrack(() => {
      const { solution, args, rerun, submission } = takeArrival(problem.id) ?? {};
      if (rerun) run(rerun);
      if (session) return;
      if (solution) drafts.replace(solution, 'import', 'The shared solution is in the editor.');
      if (submission) {
        attempts.revisit(submission);
        view.console = 'result';
      }
      if (args) view.open({ kind: 'search', args });
    });
  });

  function run(solution = drafts.current): void {
    if (!ready || practice.isOutOfTime()) return;
    view.console = 'result';
    attempts.run(solution, ownCases.all);
  }

  function submit(): void {
    if (!ready || practice.isOutOfTime()) return;
    view.console = 'result';
    const first = ownCases.all.filter(({ byStress }) =>
      session ? session.kind === 'review' : byStress,
    );
    attempts.submit(drafts.current, first);
  }

  const wide = new MediaQuery('min-width: 860px');

  const isJudging = $derived(attempts.busy);

  /** A result borrows height from the editor, unless the user has placed the divider here. */
  let needsRoom = $state(false);
  let isPlaced = $state(false);
  $effect(() => {
    const isVerdictOnly = practice.contest && attempts.current.kind === 'submitted';
    if (!isJudging) needsRoom = hasResult(attempts.current) && !isVerdictOnly;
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
    if (action === 'run') run();
    else submit();
  }
</script>

<svelte:head><title>{problem.title} · Frontier</title></svelte:head>
<svelte:window {onkeydowncapture} />

<div class={wide.current ? 'wide' : 'narrow'}>
  {#if session && session.kind !== 'contest'}<SessionBar {session} />{/if}
  {#if wide.current}
    <PaneGroup direction="horizontal" autoSaveId="frontier-columns" storage={local}>
      <Pane defaultSize={43} minSize={25}><ReadingPane /></Pane>
      <PaneResizer class="resizer" aria-label="Width of the statement" />
      <Pane minSize={35}>
        <PaneGroup direction="vertical" autoSaveId="frontier-rows" storage={local}>
          <Pane defaultSize={54} minSize={15}>
            <EditorPane {ready} onrun={() => run()} onsubmit={submit} />
          </Pane>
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
  {:else}
    <div class="reading"><ReadingPane /></div>
    <div class="editor"><EditorPane {ready} onrun={() => run()} onsubmit={submit} /></div>
    <div class="console" {@attach showWhenJudging}><ConsolePane /></div>
  {/if}
</div>
<InputDrop />
<Overlays />

<style>
  .wide {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: calc(100dvh - var(--top-bar) - var(--above-workspace, 0px));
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
