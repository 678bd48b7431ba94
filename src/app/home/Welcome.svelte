<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { LANGUAGE_IDS, LANGUAGES } from '../../../judge/languages/language.ts';
  import DateField from '../plans/DateField.svelte';
  import { openPlans } from '../plans/plans.svelte.ts';
  import { today } from '../state/history.svelte.ts';
  import { allListings } from '../state/library.svelte.ts';
  import { DATA_HREF, LIST_HREF, manualHref } from '../state/route.svelte.ts';
  import { changeSettings, settings } from '../state/settings.svelte.ts';
  import StorageTrouble from '../ui/StorageTrouble.svelte';
  import Picture from './Picture.svelte';

  const plans = openPlans();

  let goal = $state(settings.goal || plans.all[0].id);
  let language = $state(settings.language);
  let target = $state('');

  function keepChoices(): void {
    changeSettings({ goal, ...(language !== settings.language && { language }) });
    if (target) plans.set('target', goal, target);
  }

  function goOn(): void {
    changeSettings({ isWelcomed: true });
    scrollTo(0, 0);
  }
</script>

<div class="page stack loose">
  <StorageTrouble />
  <div class="pitch">
    <div class="stack">
      <h1>Practise coding problems, and see why an answer is wrong</h1>
      <p class="soft">
        Frontier judges your code in this browser, with no account, and offline too. When it fails,
        Frontier shrinks the failing input, looks for the faulty line, and replays the run step by
        step.
      </p>
      <p class="soft">
        Each day it gives you a few problems from your plan, and brings back what you solved before
        you forget it.
      </p>
      <p>
        <a href={LIST_HREF}>Browse and search all {allListings().length} problems</a>, or read the
        <a href={manualHref()}>manual</a>.
      </p>
    </div>
    <Picture />
  </div>

  <section class="card questions" aria-label="Getting started">
    <fieldset class="stack">
      <legend><h2>What is your goal?</h2></legend>
      {#each plans.all as { id, title, summary } (id)}
        <label class="choice">
          <input type="radio" name="goal" value={id} bind:group={goal} />
          <span><b>{title}</b> <span class="soft">{summary}</span></span>
        </label>
      {/each}
      <DateField label="Finish by (optional)" value={target} onchange={(day) => (target = day)} />
      {#if target && target < today()}<p class="warn" role="alert">That date has passed.</p>{/if}
    </fieldset>
    <fieldset class="stack">
      <legend><h2>Which language?</h2></legend>
      <div class="row">
        {#each LANGUAGE_IDS as id (id)}
          <label class="choice">
            <input type="radio" name="language" value={id} bind:group={language} /><b>
              {LANGUAGES[id].title}
            </b>
          </label>
        {/each}
      </div>
      <p class="soft">
        Solved problems on LeetCode already? <a href="#/history" onclick={keepChoices}>
          Bring your history
        </a>, and your plan will skip them.
      </p>
      <p class="soft">
        Used Frontier before? <a href={DATA_HREF}>Choose your folder, or import your work.</a>
      </p>
    </fieldset>
    <div class="row actions">
      <button class="button primary" onclick={() => (keepChoices(), goOn())}>
        Start<ArrowRight />
      </button>
      <button class="button quiet" onclick={goOn}>Skip</button>
      <span class="caption">You can change all of this later.</span>
    </div>
  </section>
</div>

<style>
  .pitch,
  .questions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 20px 40px;
  }
  .pitch {
    align-items: center;
  }
  h1 {
    font-size: 28px;
    text-wrap: balance;
  }
  .questions {
    padding: 20px;
  }
  fieldset {
    gap: 8px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 10px;
    padding: 0;
  }
  fieldset p {
    margin-top: 6px;
    font-size: 13px;
  }
  .choice {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 9px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  .choice:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .choice input {
    flex: none;
    margin: 0;
  }
  .choice .soft {
    display: block;
    font-size: 13px;
  }
  b {
    font-weight: 560;
  }
  .actions {
    grid-column: 1 / -1;
  }
  .primary {
    height: 40px;
    padding: 0 18px;
  }
  @media (max-width: 520px) {
    .page {
      padding-top: 16px;
    }
    h1 {
      font-size: 23px;
    }
    .questions {
      padding: 16px;
    }
  }
</style>
