// `cargo xtask bench`: how soon each card is painted. The cards take turns in one browser, so a
// machine whose speed drifts treats them alike.

import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.js';
import { writeProbePackage } from '../support/probe-package.js';
import { ROOT, Server, builtPackage } from '../support/server.js';
import { startCdn } from './cdn.js';
import { timeLoad } from './load.js';

const BYTES_PER_SECOND = 20e6 / 8;
const conditions = { latency: 30, downloadThroughput: BYTES_PER_SECOND, uploadThroughput: BYTES_PER_SECOND };
const NETWORKS = [{ name: 'Loopback' }, { name: '20 Mbit/s, 30 ms', conditions }, { name: 'A second card there', conditions, isSecond: true }];

const CLOCKS = {
  sinceFrame: 'From the frame’s navigation, which includes the start-up of the host stand-in',
  sinceRequest: 'From the request for the component’s bundle',
};

const COMPOSE = {
  tool: 'KudoswallTool',
  args: { recipient: 'Alan Partridge', message: 'Thank you for being excellent with client engagement.' },
  ready: 'textarea:read-write',
};
const OURS = [
  { name: 'Plain DOM (the floor)', tool: 'Probe', args: { text: 'Hello' } },
  {
    name: 'Choices card',
    tool: 'ChoiceRelayShowChoices',
    args: { question: 'Where shall we meet?', options: ['In the office', 'On a call', 'Over lunch'] },
    ready: 'input[type=radio]',
  },
  { name: 'Compose card', ...COMPOSE },
  { name: 'Compose card, wasm forbidden', ...COMPOSE, settings: { csp: 'strict' } },
];

/** The peer gets every advantage: its smallest component, counted as ready at its first text, even "Loading". */
async function peerSubject(server, path) {
  const { manifests } = await (await fetch(`${server.url}/workbench/catalog`)).json();
  const baseOf = ({ loaderConfig }) => loaderConfig.internalModuleBaseUrls[0];
  const theirs = manifests.filter((manifest) => baseOf(manifest) === baseOf(manifests.at(-1)) && manifest.tools?.length);
  if (theirs.length === 0) throw new Error(`${path} has no Copilot component to compare with.`);
  const sized = await Promise.all(
    theirs.map(async (manifest) => {
      const { scriptResources, entryModuleId } = manifest.loaderConfig;
      const bundle = await fetch(`${server.url}${baseOf(manifest)}/${scriptResources[entryModuleId].path}`);
      return { tool: manifest.tools[0].name, size: (await bundle.arrayBuffer()).byteLength };
    }),
  );
  const [{ tool }] = sized.sort((a, b) => a.size - b.size);
  return { name: `${basename(path)} (${tool})`, tool, args: {} };
}

/** Gives each subject its `samples`, a list for each network. */
async function measure(browser, cdn, subjects, runs) {
  // Not counted: it fills the CDN and wakes the browser.
  for (const subject of subjects) await timeLoad(browser, cdn, subject);
  const results = subjects.map((subject) => ({ ...subject, samples: NETWORKS.map(() => []) }));
  for (let run = 0; run < runs; run += 1) {
    console.error(`Round ${run + 1} of ${runs}`);
    for (const [index, network] of NETWORKS.entries()) {
      for (let turn = 0; turn < results.length; turn += 1) {
        const result = results[(run + turn) % results.length];
        result.samples[index].push(await timeLoad(browser, cdn, result, network));
      }
    }
  }
  return results;
}

function median(samples, field) {
  const sorted = samples.map((sample) => sample[field]).sort((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

function printTable(results, clock, baseline, baselineName) {
  const row = (cells) => console.log(`| ${cells.join(' | ')} |`);
  const heading = ['Card', 'Gzipped', ...NETWORKS.flatMap(({ name }) => [name, `Ratio to the ${baselineName}`])];
  row(heading);
  row(heading.map(() => '---'));
  for (const { name, samples } of results) {
    const times = samples.flatMap((loads, network) => {
      const all = loads.map((load) => Math.round(load[clock]));
      const typical = median(loads, clock);
      const ratio = typical / median(baseline.samples[network], clock);
      return [`${Math.round(typical)} ms (${Math.min(...all)}–${Math.max(...all)})`, ratio.toFixed(2)];
    });
    row([name, `${(median(samples[0], 'bytes') / 1000).toFixed(1)} KB`, ...times]);
  }
}

const { peer, runs } = parseArgs({ options: { peer: { type: 'string' }, runs: { type: 'string', default: '9' } } }).values;
const folder = await mkdtemp(join(tmpdir(), 'bench-'));
const packages = [...['kudos-wall', 'choice-relay'].map(builtPackage), writeProbePackage(folder), ...(peer ? [peer] : [])];
const server = new Server(folder, { packages, args: ['--libraries', join(ROOT, 'node_modules')] });
let cdn, browser;
try {
  await server.start();
  cdn = await startCdn(server.url);
  browser = await chromium.launch(config.use.launchOptions);
  const subjects = peer ? [...OURS, await peerSubject(server, peer)] : OURS;
  const results = await measure(browser, cdn, subjects, Number(runs));
  console.log(`Medians (and ranges) of ${runs} loads. Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}.`);
  for (const [clock, title] of Object.entries(CLOCKS)) {
    console.log(`\n${title}:\n`);
    printTable(results, clock, results.at(peer ? -1 : 0), peer ? 'peer' : 'floor');
  }
} finally {
  await browser?.close();
  cdn?.stop();
  await server.stop();
  await rm(folder, { recursive: true, force: true });
}
