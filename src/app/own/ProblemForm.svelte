<script lang="ts" module>
  /** `openedAt` is the time of the version that the edit began from. */
  export type Unsaved = OwnProblem & { openedAt?: number };
</script>

<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import { messageOf } from '../../../judge/base/fault.ts';
  import { counted } from '../../../judge/base/text.ts';
  import { DEFAULT_LANGUAGE, type Solution } from '../../../judge/languages/language.ts';
  import {
    checkerStarter,
    generatorStarter,
    starterOf,
  } from '../../../judge/languages/starters.ts';
  import type { OwnProblem } from '../../../judge/own/format.ts';
  import { ASSUMED_TIME } from '../../../judge/own/import/notes.ts';
  import type { Doubts } from '../../../judge/own/import/paste/pasted.ts';
  import {
    INTERACTOR_STARTER,
    interactorOf,
    withInteractor,
  } from '../../../judge/own/interactor.ts';
  import { readSignature } from '../../../judge/own/signature.ts';
  import type { Calling } from '../../../judge/problem/calling.ts';
  import { DIFFICULTIES } from '../../../judge/problem/listing.ts';
  import { writeLocal } from '../../storage/local.ts';
  import { type ProblemVersion, versionsOf } from '../../storage/problems.ts';
  import { keepProblems } from '../state/library.svelte.ts';
  import { LIST_HREF, manualHref, problemHref, reopen } from '../state/route.svelte.ts';
  import { toast } from '../state/toasts.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import { showMoment } from '../ui/time.ts';
  import CallingFields from './CallingFields.svelte';
  import ComparingFields from './ComparingFields.svelte';
  import Doubt from './Doubt.svelte';
  import { addImported, saveProblem, withImporter } from './importer.ts';
  import ProgramField from './ProgramField.svelte';
  import Statement from './Statement.svelte';

  interface Props {
    /** Where what is typed is kept until it is saved. */
    key: string;
    given: OwnProblem;
    unsaved?: Unsaved;
    /** Absent for a new problem. */
    version?: ProblemVersion;
    testCount?: number;
    doubts?: Doubts;
  }

  let { key, given, unsaved, version, testCount = 0, doubts = {} }: Props = $props();

  // Pictures are not edited, and are too large to keep twice.
  let problem: Unsaved = $state(
    untrack(() => ({ openedAt: version?.updatedAt, ...(unsaved ?? given), images: {} })),
  );
  let failure = $state<string>();
  let isLeaving = false;

  const opening = untrack(() => (unsaved ? '' : JSON.stringify(problem)));
  $effect(() => {
    if (JSON.stringify(problem) !== opening && !isLeaving) writeLocal(key, problem);
  });

  const calling = $derived.by((): Calling => {
    try {
      return readSignature(problem.signature, '');
    } catch {
      return { kind: 'stdio' };
    }
  });

  const isInteractive = $derived(interactorOf(problem) !== undefined);

  function setInteractor(program?: Solution): void {
    if (program && problem.interactor === undefined) problem = withInteractor(problem);
    problem.interactor = program?.source;
  }

  function forget(): void {
    isLeaving = true;
    writeLocal(key, undefined);
  }

  async function save(): Promise<void> {
    const { examples, checker, obstacle, openedAt, ...rest } = $state.snapshot(problem) as Unsaved;
    const head = {
      ...rest,
      checker,
      images: given.images,
      notes: rest.notes.filter((note) => note !== ASSUMED_TIME || rest.seconds === given.seconds),
      examples: examples.filter(({ input, output }) => input.trim() || output.trim()),
      obstacle: checker && obstacle?.kind === 'checker' ? undefined : obstacle,
    };
    try {
      const versions = version ? await versionsOf(version.id) : [];
      const opened = versions.find(({ updatedAt }) => updatedAt === openedAt) ?? versions[0];
      const latest = opened === versions[0] ? undefined : versions[0];
      const packed = await withImporter((importer) => importer.edited(head, opened, latest));
      // A statement that is pasted again may be here already, with the user's own reference.
      await (version ? saveProblem(packed) : addImported([packed]));
      forget();
    } catch (error) {
      failure = messageOf(error);
    }
  }

  function discard(): void {
    const [typed, here] = [$state.snapshot(problem), location.hash];
    forget();
    if (version) location.hash = problemHref(version.id);
    else reopen();
    if (JSON.stringify(typed) === opening) return;
    const bringBack = () => {
      writeLocal(key, typed);
      location.hash = here;
      reopen();
    };
    toast('Your changes were discarded.', { label: 'Undo', run: bringBack });
  }

  async function remove({ id }: ProblemVersion): Promise<void> {
    // Another tab may have saved since this one opened.
    const [latest] = await versionsOf(id);
    const current = { ...latest, isDeleted: undefined };
    await keepProblems([{ ...current, isDeleted: true }]);
    location.hash = LIST_HREF;
    toast(`${current.listing.title} was deleted.`, {
      label: 'Undo',
      run: () => keepProblems([current]),
    });
  }
</script>

{#snippet interactor()}
  <ProgramField
    title="Interactor"
    about="Answers each line that a program prints, which makes the problem interactive."
    only={DEFAULT_LANGUAGE}
    bind:program={
      () =>
        problem.interactor === undefined
          ? undefined
          : { source: problem.interactor, language: DEFAULT_LANGUAGE },
      setInteractor
    }
    starter={() => INTERACTOR_STARTER.source}
  />
{/snippet}

<div class="row">
  <h1>{version ? 'Edit the problem' : 'A new problem'}</h1>
  <span class="push"></span>
  {#if version}<button class="button quiet" onclick={() => remove(version)}>
      <Trash />Delete
    </button>{/if}
  <button class="button" onclick={discard}>Cancel</button>
  <button class="button primary" onclick={save}>Save and open</button>
</div>
{#if failure}<Notice tone="error">{failure}</Notice>{/if}

<div class="columns">
  <section class="card stack">
    <h2>Statement</h2>
    <label class="stack tight">
      <span class="caption">Title</span><input
        type="text"
        maxlength="200"
        bind:value={problem.title}
      />
    </label>
    <Doubt text={doubts.title} />
    <div class="row fields">
      <label class="stack tight">
        <span class="caption">Difficulty</span>
        <select bind:value={problem.difficulty}>
          {#each DIFFICULTIES as level (level)}<option value={level}>
              {level[0].toUpperCase() + level.slice(1)}
            </option>{/each}
        </select>
      </label>
      <label class="stack tight grows">
        <span class="caption">Tags, with commas between</span>
        <input
          type="text"
          value={problem.tags.join(', ')}
          onchange={({ currentTarget }) =>
            (problem.tags = currentTarget.value
              .split(',')
              .map((tag) => tag.trim())
              .filter(Boolean))}
        />
      </label>
    </div>
    <label class="stack tight">
      <span class="caption">Markdown, with maths between dollar signs</span><textarea
        rows="10"
        bind:value={problem.statement}></textarea>
    </label>
    <Doubt text={doubts.statement} />
    {#if problem.statement.trim()}
      <div class="stack tight" role="group" aria-label="Preview">
        <span class="caption">Preview</span><Statement
          text={problem.statement}
          images={given.images}
        />
      </div>
    {/if}
  </section>

  <div class="stack">
    <section class="card stack">
      <h2>Signature and limits</h2>
      <CallingFields bind:problem {doubts} />
    </section>
    {#if !isInteractive}
      <section class="card stack">
        <h2>Comparing answers</h2>
        <ComparingFields bind:problem {calling} doubt={doubts.comparison} />
      </section>
    {/if}
    <section class="card stack">
      <h2>Examples</h2>
      <Doubt text={doubts.examples} />
      {#each problem.examples as example, index (example)}
        <div class="row fields">
          <label class="stack tight grows">
            <span class="caption">{isInteractive ? 'Secret' : 'Input'} {index + 1}</span><textarea
              rows="3"
              spellcheck="false"
              bind:value={example.input}></textarea>
          </label>
          {#if !isInteractive}<label class="stack tight grows">
              <span class="caption">Output {index + 1}</span><textarea
                rows="3"
                spellcheck="false"
                bind:value={example.output}></textarea>
            </label>{/if}
          <IconButton
            small
            icon={Trash}
            label="Remove example {index + 1}"
            onclick={() => problem.examples.splice(index, 1)}
          />
        </div>
      {/each}
      <div class="row">
        <button
          class="button small"
          onclick={() => problem.examples.push({ input: '', output: '' })}
        >
          <Plus />Example
        </button>
        {#if testCount > 0}<span class="caption">
            It also has {counted(testCount, 'hidden case')}.
          </span>{/if}
      </div>
    </section>
  </div>
</div>

{#if isInteractive}
  <section class="card stack">
    {@render interactor()}
    <a class="caption" href={manualHref('interactive', 'writing-an-interactor')} target="_blank">
      How to write an interactor
    </a>
  </section>
{/if}

<section class="card stack">
  <h2>Programs (optional)</h2>
  {#if !isInteractive}<ProgramField
      title="Reference"
      about="A correct solution. It gives the expected answers for hidden cases and your own."
      bind:program={problem.reference}
      starter={(language) => starterOf(calling, language)}
    />
    <ProgramField
      title="Brute force"
      about="A slow solution that is obviously correct, for Stress to compare with."
      bind:program={problem.brute}
      starter={(language) => starterOf(calling, language)}
    />{/if}
  <ProgramField
    title="Generator"
    about="Prints random inputs, for when the limits alone cannot describe them."
    bind:program={problem.generator}
    starter={(language) => generatorStarter({ calling }, language)}
  />
  {#if !isInteractive}<ProgramField
      title="Checker"
      about="Decides whether an answer is right, for when there can be several."
      bind:program={problem.checker}
      starter={(language) => checkerStarter(calling, language)}
    />
    {#if calling.kind === 'stdio'}{@render interactor()}{/if}{/if}
</section>

{#if failure}<p class="bad">{failure}</p>{/if}
<div><button class="button" onclick={save}>Save</button></div>

{#if version}
  {#await versionsOf(version.id) then [, ...earlier]}
    {#if earlier.length > 0}
      <details>
        <summary>Earlier versions</summary>
        {#each earlier.filter(({ isDeleted }) => !isDeleted) as one (one.updatedAt)}
          <p class="row">
            {showMoment(one.updatedAt)}: {one.listing.title}<button
              class="button small quiet"
              onclick={() => saveProblem(one)}
            >
              Restore
            </button>
          </p>
        {/each}
      </details>
    {/if}
  {/await}
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    align-items: start;
    gap: 12px;
  }
  .card {
    min-width: 0;
    padding: 16px;
  }
  .fields {
    flex-wrap: nowrap;
    align-items: start;
  }
  .grows {
    flex: 1;
    min-width: 0;
  }
</style>
