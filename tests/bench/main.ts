import { availableParallelism, cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { serveSite } from '../support/site.ts';
import { onKnownComplexity } from './complexity.ts';
import { onCourse } from './course.ts';
import { cppAgainstNative, cppInChromium, cppOnCatalogue, cppOnNode, cppUndefined } from './cpp.ts';
import { endlessPrograms } from './endless.ts';
import { firstLoad } from './first-load.ts';
import { intoFolder } from './folder.ts';
import { withLongHistory } from './history.ts';
import { judgingInChromium } from './in-chromium.ts';
import { onLargeSources } from './large-sources.ts';
import { onLargeSuite } from './large-suite.ts';
import { onLargeTexts } from './large-texts.ts';
import { onNode } from './on-node.ts';
import { ownInChromium, ownOnNode } from './own.ts';
import { pythonInChromium, pythonOnNode } from './python.ts';
import { onRealFailures } from './real-failures.ts';
import { replaying } from './replay.ts';
import { onRound } from './round.ts';
import { onSlips } from './slips.ts';

async function inBrowser(measure) {
  const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions())]);
  const page = await browser.newPage({
    baseURL: site.url,
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    serviceWorkers: 'block',
  });
  try {
    await measure(browser, page);
  } finally {
    await browser.close();
    site.close();
  }
}

const PARTS = {
  node: onNode,
  chromium: () => inBrowser(judgingInChromium),
  'first-load': () => inBrowser(firstLoad),
  'large-suite': onLargeSuite,
  'large-texts': () => inBrowser(onLargeTexts),
  endless: endlessPrograms,
  python: pythonOnNode,
  'python-chromium': () => inBrowser(pythonInChromium),
  cpp: cppOnNode,
  'cpp-native': cppAgainstNative,
  'cpp-chromium': () => inBrowser(cppInChromium),
  own: ownOnNode,
  'own-chromium': () => inBrowser(ownInChromium),
  replay: () => inBrowser(replaying),
  folder: intoFolder,
  history: () => inBrowser(withLongHistory),
};

/** These take long, or need programs from elsewhere, and so run only by name. */
const EXTRAS = {
  course: onCourse,
  'cpp-catalogue': cppOnCatalogue,
  'cpp-undefined': cppUndefined,
  slips: onSlips,
  'real-failures': onRealFailures,
  complexity: onKnownComplexity,
  'large-sources': onLargeSources,
  round: onRound,
};

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
const chosen = process.argv.slice(2);
const parts = { ...PARTS, ...EXTRAS };
for (const part of chosen.length > 0 ? chosen : Object.keys(PARTS)) await parts[part]();
