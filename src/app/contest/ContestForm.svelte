<script lang="ts">
  import { untrack } from 'svelte';
  import { createRandom, newSeed } from '../../../judge/base/random.ts';
  import { clip, counted } from '../../../judge/base/text.ts';
  import { DIFFICULTIES } from '../../../judge/problem/listing.ts';
  import { FEWEST_PROBLEMS, MOST_MINUTES, MOST_PROBLEMS } from '../../progress/contest.ts';
  import { drawProblems } from '../../progress/problem-set.ts';
  import { isSolved, type Standing } from '../../progress/standing.ts';
  import { contests } from './contests.svelte.ts';
  import ProblemChooser from './ProblemChooser.svelte';
  import { startContest } from './record.ts';
  import type { Source } from './sources.svelte.ts';
  import { showMinutes } from './words.ts';

  let { sources, standings }: { sources: Source[]; standings: Standing[] } = $props();

  const GROUPS = { sent: 'Sent by Companion', plan: 'Plans and lists', library: 'Everything' };
  const LENGTHS = [30, 60, 120, 180, MOST_MINUTES];
  const COURSE = 'contest';

  let sourceId = $state(COURSE);
  let isDrawn = $state(true);
  let chosenIds = $state<string[]>([]);
  let difficulty = $state('');
  /** A field that is empty, or has no number in it, gives null. */
  let count = $state<number | null>(4);
  let minutes = $state<number | null>(120);

  const standingsOf = (ids: string[]): Standing[] =>
    ids.flatMap((id) => standings.find((one) => one.id === id) ?? []);
  const source = $derived(sources.find(({ id }) => id === sourceId) ?? sources[0]);
  const offered = $derived(standingsOf(source.ids));
  const chosen = $derived(standingsOf(chosenIds));
  const pool = $derived(
    offered.filter((one) => !one.isSkipped && ['', one.difficulty].includes(difficulty)),
  );

  /** A contest that was sent is held as it is. */
  function take({ id, kind, ids }: Source): void {
    sourceId = id;
    if (kind === 'sent') [isDrawn, chosenIds] = [false, ids.slice(0, MOST_PROBLEMS)];
  }

  /** The one that came last, unless it has been held. Its problems may still be arriving. */
  const waiting = $derived.by(() => {
    const [{ kind, ids }] = sources;
    const isHeld = contests.all().some(({ problems }) => problems.some(({ id }) => id === ids[0]));
    return kind === 'sent' && !isHeld ? ids.join() : undefined;
  });
  $effect.pre(() => {
    if (waiting) untrack(() => take(sources[0]));
  });

  const isWithin = (value: number | null, least: number, most: number): boolean =>
    Number.isInteger(value) && value! >= least && value! <= most;

  const obstacle = $derived.by(() => {
    if (!isWithin(isDrawn ? count : chosen.length, FEWEST_PROBLEMS, MOST_PROBLEMS))
      return `${isDrawn ? 'Draw' : 'Choose'} ${FEWEST_PROBLEMS} to ${MOST_PROBLEMS} problems.`;
    if (isDrawn && pool.length < count!)
      return `${counted(pool.length, 'problem fits/problems fit')} that choice, which is too few to draw ${count}.`;
    if (!isWithin(minutes, 1, MOST_MINUTES))
      return `Give a whole number of minutes, from 1 to ${MOST_MINUTES}.`;
  });

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (obstacle) return;
    const problems = isDrawn ? drawProblems(pool, count!, createRandom(`${newSeed()}`)) : chosen;
    const isAsSent = source.kind === 'sent' && problems.every(({ id }) => source.ids.includes(id));
    const title = isAsSent ? clip(source.title, 190) : `Contest ${contests.known.size + 1}`;
    startContest(title, problems, minutes!);
  }
</script>

<form class="card" aria-label="New contest" novalidate onsubmit={start}>
  <span class="caption">Problems</span>
  <div class="stack">
    <div class="row">
      <div class="row close" role="group" aria-label="How the problems are picked">
        {#each [true, false] as draws (draws)}
          <button
            type="button"
            class="button"
            aria-pressed={isDrawn === draws}
            onclick={() => (isDrawn = draws)}
          >
            {draws ? 'Draw' : 'Choose'}
          </button>
        {/each}
      </div>
      <label class="row source">
        <span class="soft">from</span>
        <select
          aria-label="From"
          value={source.id}
          onchange={({ currentTarget }) =>
            take(sources.find(({ id }) => id === currentTarget.value)!)}
        >
          {#each Object.entries(GROUPS) as [kind, label] (kind)}
            {const members = $derived(sources.filter((one) => one.kind === kind))}
            {#if members.length > 0}<optgroup {label}>
                {#each members as { id, title } (id)}<option value={id}>{title}</option>{/each}
              </optgroup>{/if}
          {/each}
        </select>
      </label>
    </div>
    {#if isDrawn}
      <div class="row">
        <label class="row">
          <input
            type="number"
            aria-label="Number of problems"
            min={FEWEST_PROBLEMS}
            max={MOST_PROBLEMS}
            bind:value={count}
          />
          <span class="soft">problems of</span>
        </label>
        <select aria-label="Difficulty" bind:value={difficulty}>
          <option value="">Mixed difficulty</option>
          {#each DIFFICULTIES as level (level)}<option value={level}>
              {level[0].toUpperCase() + level.slice(1)} difficulty
            </option>{/each}
        </select>
      </div>
      <p class="soft note">
        There {pool.length === 1 ? 'is' : 'are'}
        {pool.length} to draw from{pool.some(isSolved) ? ', and unsolved ones go first' : ''}. You
        see them when the clock starts, from easy to hard.
      </p>
    {:else}
      <ProblemChooser {offered} {chosen} onchange={(ids) => (chosenIds = ids)} />
    {/if}
    {#if source.kind === 'sent'}
      <p class="soft note">
        Companion sends samples, and no statement or hidden cases. Each problem links to its
        statement, and passing its samples counts as a solve.
      </p>
    {/if}
  </div>

  <span class="caption">Length</span>
  <div class="row">
    <label class="row">
      <input type="number" min="1" max={MOST_MINUTES} bind:value={minutes} />
      <span class="soft">minutes</span>
    </label>
    <div class="row close" role="group" aria-label="Usual lengths">
      {#each LENGTHS as length (length)}
        <button
          type="button"
          class="button quiet"
          aria-pressed={minutes === length}
          onclick={() => (minutes = length)}
        >
          {showMinutes(length)}
        </button>
      {/each}
    </div>
  </div>

  <div class="row last">
    <p class={['note', obstacle ? 'warn' : 'soft']} aria-live="polite">
      {obstacle ?? 'The clock keeps running if you reload or leave. Your drafts are untouched.'}
    </p>
    <button class="button primary" disabled={!!obstacle}>Start the contest</button>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 18px 24px;
    padding: 16px;
  }
  form > .caption {
    line-height: 30px;
  }
  .close {
    gap: 4px;
  }
  .source {
    flex: 1 1 200px;
    flex-wrap: nowrap;
    min-width: 0;
  }
  .source select {
    min-width: 0;
    max-width: 100%;
  }
  input {
    width: 68px;
  }
  .note {
    font-size: 13px;
  }
  .last {
    grid-column: 1 / -1;
    justify-content: end;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
  .last p {
    flex: 1 1 240px;
  }
  @media (max-width: 520px) {
    form {
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
    }
    .last {
      margin-top: 10px;
    }
  }
</style>
