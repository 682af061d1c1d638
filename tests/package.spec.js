// The built packages as files: their parts, and their agents against Microsoft's own schemas.

import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { openPackage, schemaErrors, source } from './support/packages.js';
import { ROOT, builtPackage } from './support/server.js';

const KUDOS_PARTS = ['about', 'chat', 'choices', 'demo', 'improve', 'launcher', 'people', 'receipt', 'services', 'wall', ...['badge', 'copying', 'display', 'settings', 'team'].map((part) => `wall_${part}`)];
const LANGUAGES = readdirSync(join(ROOT, 'locales')).flatMap((file) => /^(?!en\.)(\w+)\.ftl$/.exec(file)?.slice(1) ?? []);
const translations = (...modules) => modules.flatMap((module) => LANGUAGES.map((language) => `${module}-language-${language}`));
const PACKAGES = {
  'kudos-wall': {
    components: ['CopilotComponent', 'WebPart'],
    scripts: ['KudosWall', 'KudosWallWebPart', 'kudos-admin', 'kudos-admin-fallback', 'kudos-wall-fallback', ...KUDOS_PARTS.map((part) => `kudos-wall-part-${part}`)],
    modules: ['kudos-wall', 'kudos-admin'],
    tools: ['KudoswallTool'],
    scopes: ['User.ReadBasic.All', 'Chat.Create', 'ChatMessage.Send'],
  },
  'choice-relay': {
    components: ['CopilotComponent', 'CopilotComponent'],
    scripts: ['ChoiceRelayShowChoices', 'ChoiceRelayShowNextAction', 'choice-relay-fallback'],
    modules: ['choice-relay'],
    tools: ['ChoiceRelayShowChoices', 'ChoiceRelayShowNextAction'],
    scopes: [],
  },
};
const TEAMS = 'kudos-wall-teams';
const GUID = /[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}/g;

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, captured]) => captured);
const open = (name) => openPackage(builtPackage(name));

for (const [name, expected] of Object.entries(PACKAGES)) {
  test.describe(`${name}.sppkg`, () => {
    test('has the parts of a package that Microsoft builds, and no others', () => {
      const { parts, agent } = open(name);
      const shapes = Object.keys(parts).map((path) => path.replace(GUID, 'ID').replace(/_[0-9a-f]{20}\.js$/, '_HASH.js'));
      expect(shapes.sort()).toEqual(
        [
          '[Content_Types].xml',
          'AppManifest.xml',
          ...['', '.rels', 'AppManifest.xml.rels', 'ClientSideAssets.xml.rels', 'feature_ID.xml.rels'].map((file) => `_rels/${file}`),
          ...['feature_ID.xml', 'ClientSideAssets.xml'].flatMap((file) => [file, `${file}.config.xml`]),
          ...['', ...expected.components.map((kind) => `${kind}_ID.xml`)].map((file) => `ID/${file}`),
          ...['', 'icon.png', `${name}.zip`, ...[...expected.scripts, ...translations(...expected.modules)].map((stem) => `${stem}_HASH.js`)].map((file) => `ClientSideAssets/${file}`),
          ...['', 'icon.png', 'icon.png.config.xml', '_rels/', '_rels/icon.png.rels'].map((file) => `assets/${file}`),
        ].sort(),
      );
      expect(Object.keys(agent).sort()).toEqual(['ai-plugin.json', 'color.png', 'declarativeAgent.json', 'manifest.json', 'outline.png']);
    });

    test('has agent files that pass Microsoft’s schemas', () => {
      const { agentFile } = open(name);
      expect(schemaErrors(agentFile('manifest.json'))).toEqual([]);
      expect(schemaErrors(agentFile('declarativeAgent.json'))).toEqual([]);

      // The schema wants an address, which Add to Teams puts in place of the placeholder.
      const plugin = agentFile('ai-plugin.json');
      expect(plugin.runtimes[0].spec.url).toBe('{{TENANT_MCP_URL}}');
      expect(schemaErrors(plugin)).not.toEqual([]);
      plugin.runtimes[0].spec.url = 'https://contoso.sharepoint.com/_api/mcp/spfx';
      expect(schemaErrors(plugin)).toEqual([]);
    });

    test('has static tools, inlined instructions and only the permissions that it needs', () => {
      const { agentFile, texts } = open(name);
      const { functions, runtimes } = agentFile('ai-plugin.json');
      expect(functions.map((tool) => tool.name)).toEqual(expected.tools);
      expect(runtimes[0].spec.mcp_tool_description.tools.map((tool) => tool.name)).toEqual(expected.tools);
      const withoutTable = agentFile('declarativeAgent.json').instructions.replace(/^\| English \|.*"Bitte".*?$/ms, '{{turn headings}}');
      expect(withoutTable).toBe(source('manifests', name, 'instructions.md').trim());
      expect(captures(texts(/^AppManifest/)[0], / Scope="(.*?)"/g)).toEqual(expected.scopes);
    });

    test('has the workspace’s version in the solution, each component and the Teams app', () => {
      const { agentFile, texts } = open(name);
      const [version] = captures(source('Cargo.toml'), /^version = "(.*)"/gm);
      expect(texts(/^AppManifest/)[0]).toContain(` Version="${version}.0"`);
      expect(agentFile('manifest.json').version).toBe(version);
      const manifests = texts(/(CopilotComponent|WebPart)_.*xml$/).map((xml) => captures(xml, /ComponentManifest="(.*?)"/g)[0]);
      expect(manifests.map((json) => JSON.parse(json.replaceAll('&quot;', '"')).version)).toEqual([version, version]);
    });

    test('has icons of the sizes that Teams and the app catalog ask for', () => {
      const { agent, parts } = open(name);
      const size = (png) => [16, 20].map((offset) => Buffer.from(png).readUInt32BE(offset)).join('×');
      expect([agent['color.png'], agent['outline.png'], parts['assets/icon.png']].map(size)).toEqual(['192×192', '32×32', '96×96']);
    });

    test('names no folder of the machine that built it', () => {
      const scripts = open(name).texts(/\.js$/);
      const modules = scripts.flatMap((script) => captures(script, /wasm:"(H4sI.*?)"/g));
      const embeddedWalls = expected.components.filter((kind) => kind === 'WebPart').length;
      expect(modules).toHaveLength(expected.scripts.filter((stem) => !stem.endsWith('-fallback')).length + embeddedWalls);
      const unpacked = modules.map((base64) => gunzipSync(Buffer.from(base64, 'base64')).toString());
      for (const folder of [ROOT, join(homedir(), '.cargo')]) {
        expect([...scripts, ...unpacked].some((text) => text.includes(folder)), folder).toBe(false);
      }
    });
  });
}

test.describe(`${TEAMS}.sppkg`, () => {
  const manifestOf = (sppkg) => JSON.parse(captures(sppkg.texts(/WebPart_.*xml$/)[0], /ComponentManifest="(.*?)"/g)[0].replaceAll('&quot;', '"'));

  test('has a Teams app where Microsoft’s toolchain puts one, which passes its schema and has no agent', () => {
    const teams = open(TEAMS);
    const { id, supportedHosts, version } = manifestOf(teams);
    const icons = [`${id}_color.png`, `${id}_outline.png`];
    expect(supportedHosts).toEqual(['TeamsPersonalApp', 'TeamsTab']);
    expect(teams.paths(/^ClientSideAssets\/.*(png|zip)$/).sort()).toEqual([...icons, 'TeamsSPFxApp.zip', 'icon.png'].map((file) => `ClientSideAssets/${file}`).sort());
    expect(teams.paths(/CopilotComponent/)).toEqual([]);
    expect(Object.keys(teams.agent).sort()).toEqual([...icons, 'manifest.json'].sort());
    expect(schemaErrors(teams.agentFile('manifest.json'))).toEqual([]);
    expect(teams.agentFile('manifest.json').version).toBe(version);
  });

  test('shares its scopes and every script but its bundle with kudos-wall.sppkg, and no id', () => {
    const [teams, wall] = [open(TEAMS), open('kudos-wall')];
    const scopes = (sppkg) => captures(sppkg.texts(/^AppManifest/)[0], / Scope="(.*?)"/g);
    expect(scopes(teams)).toEqual(scopes(wall));
    // A script's name has the hash of its content.
    expect(teams.paths(/^(?!.*KudosWallTeams_).*\.js$/)).toEqual(wall.paths(/^(?!.*KudosWall(WebPart)?_).*\.js$/));
    const ids = (sppkg) => [...sppkg.texts(/xml$/).flatMap((xml) => captures(xml, /(?: (?:ProductID|Id)="|<Id>)([\da-f-]{36})/g)), sppkg.agentFile('manifest.json').id];
    expect(ids(teams).length).toBeGreaterThan(4);
    expect(ids(teams).filter((id) => ids(wall).includes(id))).toEqual([]);
  });

  test('leaves SharePoint to the other web part, whose readers load no property pane', () => {
    const { supportedHosts, supportsFullBleed, loaderConfig } = manifestOf(open('kudos-wall'));
    expect([supportedHosts, supportsFullBleed]).toEqual([['SharePointWebPart', 'SharePointFullPage'], true]);
    expect(Object.keys(loaderConfig.scriptResources)).not.toContain('@microsoft/sp-property-pane');
  });
});
