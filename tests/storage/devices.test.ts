/** Three devices work through a sync service that is late, repeats itself, and delivers parts of files. */
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { sum } from '../../judge/base/sequences.ts';
import { largeTests, newDevice, packed } from '../support/devices.ts';
import { memoryFolder } from '../support/folder.ts';

const devices = [await newDevice(), await newDevice(), await newDevice()];

afterEach(() => vi.restoreAllMocks());

const unique = (world) => `<${++world.count}>`;

/** The service has every state that any file has had. */
async function upload(world, device) {
  const from = device.folder.written.length;
  const round = await device.sync();
  for (const path of device.folder.written.slice(from)) {
    world.uploads.push({ path, text: device.folder.text(path), by: device });
    if (/^(work|values)/.test(path)) expect((world.owners[path] ??= device)).toBe(device);
  }
  return round;
}

function deliver(world, device, pick, change = (path, text) => [path, text]) {
  const others = world.uploads.filter(({ by }) => by !== device);
  const { path, text } = others[pick % others.length] ?? {};
  if (path) device.folder.put(...change(path, text));
}

function deliverAll(world) {
  for (const { folder } of devices)
    for (const [path, { text }] of new Map(world.uploads.map((one) => [one.path, one])))
      if (folder.text(path) !== text) folder.put(path, text);
}

const ACTIONS = {
  async type(world, device, pick) {
    const mark = unique(world);
    world.typed.push(mark);
    await device.write(['draft/js', 'notes'][pick % 2], (text) => text + mark);
  },
  async dismiss(_, device) {
    for (const text of await device.db.setAside.toArray()) await device.dismissSetAside(text);
  },
  submit: async (world, device) => world.submitted.push((await device.submit(unique(world))).id),
  async list(world, device, pick) {
    const problemId = `problem-${pick % 4}`;
    const isIn = pick < 14 || !(await device.db.marks.get(['list', problemId]));
    await device.setMarks([{ set: 'list', problemId, isIn }]);
    if (isIn) world.listed.add(problemId);
    else world.unlisted.add(problemId);
  },
  /** Each device has a setting that no other touches, and all of them touch the font's size. */
  async choose(world, device, pick) {
    const own = [{ theme: 'dark' }, { language: 'py' }, { vim: true }][devices.indexOf(device)];
    const before = (await device.db.settings.get('settings')) ?? device.DEFAULT_SETTINGS;
    await device.keep('settings', [device.changed(before, { ...own, fontSize: 10 + pick })]);
    Object.assign(world.chosen, own);
  },
  async study(world, device, pick) {
    world.spent.push(1000 + pick);
    const effort = { hintsSeen: pick % 3, editorialSeen: false, activeMs: 1000 + pick };
    await device.keep('studies', [
      { problemId: 'p', ...effort, spent: { [unique(world)]: 1000 + pick } },
    ]);
  },
  /** It starts an interview, or ends the one that it knows of. */
  async interview(world, device, pick) {
    const running = (await device.db.sittings.toArray()).find(({ ended }) => !ended);
    const effort = { failures: pick, hintsSeen: 0, editorialSeen: false, activeMs: pick };
    const solved = pick % 2 === 0;
    const session = running
      ? { ...running, ...effort, ended: { at: Date.now(), solved } }
      : { id: unique(world), kind: 'interview', problemId: 'p', startedAt: Date.now(), ...effort };
    await device.keep('sittings', [session]);
    world.interviews[session.id] ||= !!running && solved;
  },
  async review(world, device, pick) {
    const evidence = {
      hintsSeen: 0,
      editorialSeen: false,
      activeMs: 0,
      failures: pick,
      solved: true,
    };
    const day = `2026-01-0${1 + (pick % 2)}`;
    await device.keep('reviews', [
      { problemId: 'p', day, grade: 'good', evidence, updatedAt: Date.now() },
    ]);
    world.days.add(day);
  },
  async problem(world, device, pick) {
    const title = unique(world);
    world.titles.push(title);
    await device.saveProblems([
      { ...packed({ title, tests: largeTests(pick % 2) }), isDeleted: pick === 0 },
    ]);
  },
  sync: upload,
  restart: (_, device) => device.restart(),
  /** Work that has reached the folder outlives the browser's data. */
  async wipe(world, device) {
    await upload(world, device);
    await device.wipe();
  },
  arrive: deliver,
  arriveInPart: (world, device, pick) =>
    deliver(world, device, pick, (path, text) => [path, text.slice(0, (text.length * pick) / 21)]),
  arriveTwice: (world, device, pick) =>
    deliver(world, device, pick, (path, text) => [
      path.replace('.json', ' (conflicted copy).json'),
      text,
    ]),
  catchUp: deliverAll,
};

const step = fc.record({
  action: fc.oneof(
    fc.constantFrom('type', 'sync', 'sync', 'arrive'),
    fc.constantFrom(...Object.keys(ACTIONS)),
  ),
  device: fc.nat(2),
  pick: fc.nat(20),
});

test('three devices end equal, with nothing lost', async () => {
  const converges = fc.asyncProperty(
    fc.array(step, { size: 'max', maxLength: 50 }),
    fc.tuple(...devices.map(() => fc.constantFrom(0, -60_000, 3_600_000))),
    async (steps, skews) => {
      const world = {
        count: 0,
        uploads: [],
        owners: {},
        chosen: {},
        interviews: {},
        typed: [],
        submitted: [],
        spent: [],
        titles: [],
        listed: new Set(),
        unlisted: new Set(),
        days: new Set(),
      };
      let [time, skew] = [Date.UTC(2026, 0), 0];
      vi.spyOn(Date, 'now').mockImplementation(() => (time += 7) + skew);
      for (const device of devices) await device.restart(memoryFolder()).then(device.wipe);
      for (const { action, device, pick } of steps) {
        skew = skews[device];
        await ACTIONS[action](world, devices[device], pick);
      }

      // It settles: once all files have arrived, a few rounds later nobody writes any more.
      for (let round = 0, before = -1; world.uploads.length > before; round++) {
        expect(round).toBeLessThan(6);
        before = world.uploads.length;
        deliverAll(world);
        for (const device of devices) await upload(world, device);
      }
      const [all, ...others] = await Promise.all(devices.map((device) => device.everything()));
      expect(others).toEqual([all, all]);

      const texts = [...all.texts, ...all.versions].map(({ text }) => text).join();
      const members = all.marks.filter(({ isIn }) => isIn).map(({ problemId }) => problemId);
      expect(world.typed.filter((mark) => !texts.includes(mark))).toEqual([]);
      expect(all.submissions.map(({ id }) => id).sort()).toEqual(world.submitted.sort());
      expect(members).toEqual(
        expect.arrayContaining([...world.listed].filter((id) => !world.unlisted.has(id))),
      );
      expect(all.settings).toMatchObject(world.chosen);
      expect(all.studies[0]?.activeMs ?? 0).toBe(sum(world.spent));
      expect(
        Object.fromEntries(all.sittings.map(({ id, ended }) => [id, !!ended?.solved])),
      ).toEqual(world.interviews);
      expect(all.reviews).toHaveLength(world.days.size);
      expect(all.problems.map(({ problem }) => problem.title).sort()).toEqual(world.titles.sort());
      for (const { large } of all.problems) expect(all.values[large.tests]).toHaveLength(1);
    },
  );
  await fc.assert(converges, { seed: 1, numRuns: Number(process.env.MODEL_RUNS ?? 100) });
});
