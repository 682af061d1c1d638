// `copilot-workbench stamp`, on the built packages.

import { copyFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { expect, test as base } from './support/index.js';
import { SENTENCE, TOOL, feed, seeEverything, send, stored } from './support/kudos.js';
import { openPackage, schemaErrors } from './support/packages.js';
import { builtPackage, runWorkbench } from './support/server.js';

const SITE = 'https://contoso.sharepoint.com/sites/kudos';
const DEVELOPER = {
  name: `Müller & "Söhne" </a> \\ '$&' 🎉`,
  websiteUrl: 'https://www.contoso.example/?a=1&amp;b=<2>',
  privacyUrl: 'https://www.contoso.example/privacy',
  termsOfUseUrl: 'https://www.contoso.example/terms',
};
const BRAND = ['--name', DEVELOPER.name, '--website', DEVELOPER.websiteUrl, '--privacy', DEVELOPER.privacyUrl, '--terms', DEVELOPER.termsOfUseUrl];
const BUNDLES = /\/KudosWall(WebPart)?_\w+\.js$/;

const test = base.extend({
  /** Stamps a file in the folder, which starts with `kudos-wall.sppkg`, and gives the path that was written. */
  async stamp({ folder }, use) {
    copyFileSync(builtPackage('kudos-wall'), join(folder, 'kudos-wall.sppkg'));
    await use((...args) => {
      const { status, stdout, stderr } = runWorkbench(folder, 'stamp', ...args);
      expect(status, stderr).toBe(0);
      return join(folder, /^Wrote (.+)$/m.exec(stdout)[1]);
    });
  },
});

const isSame = (one, other) => readFileSync(one).equals(readFileSync(other));

/** By the browser's XML parser, which shares nothing with the writer. */
const catalogDeveloper = (page, file) =>
  page.evaluate(
    (xml) => JSON.parse(new DOMParser().parseFromString(xml, 'text/xml').querySelector('DeveloperProperties').textContent),
    openPackage(file).texts(/^AppManifest/)[0],
  );

test('the name and links reach Teams and the app catalog as they were typed', async ({ stamp, folder, page }) => {
  for (const input of ['kudos-wall.sppkg', builtPackage('kudos-wall-teams'), builtPackage('choice-relay')]) {
    const file = stamp(input, ...BRAND, '--output', 'ours.sppkg');
    const manifest = openPackage(file).agentFile('manifest.json');
    expect(manifest.developer).toEqual(DEVELOPER);
    expect(schemaErrors(manifest)).toEqual([]);
    expect(await catalogDeveloper(page, file)).toEqual({ ...DEVELOPER, mpnId: '' });
    expect(runWorkbench(folder, 'check', file).stdout).toContain(': 0 errors, 0 warnings');
  }
});

test('the Teams app takes a site too', async ({ stamp }) => {
  const file = stamp(builtPackage('kudos-wall-teams'), '--site', SITE, '--output', 'teams.sppkg');
  expect(openPackage(file).texts(/\/KudosWallTeams_\w+\.js$/)[0].includes(`/*site{*/"${SITE}"/*}site*/`)).toBe(true);
});

test('a site renames the bundles and their feature, and touches no other asset', async ({ stamp, folder }) => {
  const file = stamp('kudos-wall.sppkg', '--site', `${SITE}/SitePages/Home.aspx?web=1`);
  expect(file).toBe(join(folder, 'kudos-wall-stamped.sppkg'));
  expect(isSame(join(folder, 'kudos-wall.sppkg'), builtPackage('kudos-wall'))).toBe(true);
  expect(runWorkbench(folder, 'check', file).stdout).toContain(': 0 errors, 0 warnings');

  const [before, after] = [builtPackage('kudos-wall'), file].map(openPackage);
  const assets = /^ClientSideAssets\/./;
  const kept = after.paths(assets).filter((path) => path in before.parts);
  expect(kept).toEqual(before.paths(assets).filter((path) => !BUNDLES.test(path)));
  expect(kept.filter((path) => Buffer.compare(before.parts[path], after.parts[path]))).toEqual([]);
  expect(after.texts(BUNDLES).map((script) => script.includes(`"${SITE}"`))).toEqual([true, true]);
  for (const part of ['ClientSideAssets.xml', 'ClientSideAssets.xml.config.xml']) {
    expect(strFromU8(after.parts[part])).not.toBe(strFromU8(before.parts[part]));
  }
});

test('stamping in steps, over other values, gives the same bytes as stamping once', async ({ stamp, folder }) => {
  const once = stamp('kudos-wall.sppkg', ...BRAND, '--site', SITE);
  const steps = stamp('kudos-wall.sppkg', '--name', 'Other', '--site', '/sites/"other"*/', '--output', 'steps.sppkg');
  for (const option of [['--site', `${SITE}/`], ...[0, 2, 4, 6].map((place) => BRAND.slice(place, place + 2))]) {
    expect(isSame(steps, once)).toBe(false);
    stamp('steps.sppkg', ...option, '--output', 'steps.sppkg');
  }
  expect(isSame(steps, once)).toBe(true);

  const { stdout } = runWorkbench(folder, 'stamp', 'steps.sppkg', '--name', 'Contoso');
  expect(stdout.replace(/ +/g, ' '), 'it prints what was kept, too').toContain(
    ` Name Contoso\n Website ${DEVELOPER.websiteUrl}\n Privacy ${DEVELOPER.privacyUrl}\n Terms ${DEVELOPER.termsOfUseUrl}\n Site ${SITE}\n`,
  );
});

test('bad input is refused with its cause, and nothing is written', async ({ stamp, folder }) => {
  const earlier = stamp('kudos-wall.sppkg', '--name', 'Earlier');
  const bytes = readFileSync(earlier);
  const { parts, paths } = openPackage(earlier);
  const variant = (name, changes) => writeFileSync(join(folder, name), zipSync({ ...parts, ...changes }, { level: 0 }));
  variant('no-slot.sppkg', Object.fromEntries(paths(BUNDLES).map((path) => [path, strToU8('define([], {})')])));
  variant('unsound.sppkg', { 'ClientSideAssets/stray.js': strToU8('') });
  writeFileSync(join(folder, 'notes.txt'), 'Not a package.');
  const files = readdirSync(folder);

  for (const [args, cause] of [
    [['kudos-wall.sppkg'], /required arguments.*--name.*--site/s],
    [['kudos-wall.sppkg', '--name', 'x'.repeat(33)], /--name.*33 characters, and Teams allows 32/],
    [['kudos-wall.sppkg', '--name', 'Fine', '--privacy', 'http://contoso.example'], /--privacy.*not an https address/],
    [['kudos-wall.sppkg', '--site', 'the kudos site'], /--site.*not a site's address/],
    [[builtPackage('choice-relay'), '--name', 'Fine', '--site', SITE], /choice-relay.sppkg: it has no place for a site/],
    [['no-slot.sppkg', '--site', SITE], /no place for a site/],
    [['unsound.sppkg', '--name', 'Fine'], /would fail in a tenant.*stray.js/s],
    [['notes.txt', '--name', 'Fine'], /notes.txt: it is damaged or is not a zip/],
    [['absent.sppkg', '--name', 'Fine'], /absent.sppkg: the file cannot be read/],
  ]) {
    const { status, stderr } = runWorkbench(folder, 'stamp', ...args, '--output', earlier);
    expect(stderr).toMatch(cause);
    expect(status).not.toBe(0);
  }
  for (const output of ['.', 'absent/new.sppkg']) {
    expect(runWorkbench(folder, 'stamp', earlier, '--name', 'Fine', '--output', output).stderr).toContain(`cannot write ${output}:`);
  }
  expect(readdirSync(folder)).toEqual(files);
  expect(readFileSync(earlier).equals(bytes)).toBe(true);
});

const onStamped = test.extend({
  async server({ stamp }, use) {
    await use({ packages: [stamp('kudos-wall.sppkg', ...BRAND, '--site', '/sites/kudos/SitePages/Home.aspx')] });
  },
});

onStamped('with no tenant property, a stamped package sends a kudos and shows it in the web part', async ({ workbench, tenant }) => {
  await tenant.control('DELETE', 'properties/KudosWallSiteUrl');
  await seeEverything(tenant);
  await send(await workbench.fire(TOOL, SENTENCE));
  expect(await stored(tenant, SENTENCE.message)).toMatchObject([{ recipient: SENTENCE.recipient }]);
  await expect(feed(await workbench.openWebPart()).first()).toContainText(SENTENCE.message);
  expect((await tenant.requests()).filter(({ url }) => /GetStorageEntity/i.test(url))).toEqual([]);
});
