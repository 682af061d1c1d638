// Writes the token CSS and the icon constants from the pinned Fluent packages.
// With --check it writes nothing, and fails if a committed file is out of date.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);
/** @type {Record<'webLightTheme' | 'webDarkTheme' | 'teamsHighContrastTheme', Record<string, string | number>>} */
const { webLightTheme, webDarkTheme, teamsHighContrastTheme } = require('@fluentui/tokens');

const COMMAND = 'node crates/fluent-controls/generate.js';
const crates = fileURLToPath(new URL('..', import.meta.url));
const TOKENS_FILE = join(crates, 'fluent-controls/src/base/tokens.css');
const CONTRAST_FILE = join(crates, 'fluent-controls/src/base/contrast_tokens.css');
const ICONS_FILE = join(crates, 'fluent-controls/src/icon/icons.rs');

/** Icons in the regular style, unless the name ends in `_filled`. */
const ICONS = `
  add arrow_clockwise arrow_down arrow_download arrow_expand arrow_left arrow_reply arrow_undo arrow_up arrow_upload book chat
  checkmark checkmark_circle chevron_down copy data_bar_vertical delete dismiss edit error_circle eye eye_off filter
  flag handshake heart heart_filled history info leaf_one lightbulb link lock_closed people person person_settings
  rocket search send settings shield sparkle star target_arrow trophy warning`.trim().split(/\s+/);

/**
 * Brand tokens that give way to a SharePoint site's colours, which `copilot-host` sets on a web part.
 * @type {Record<string, string>}
 */
const SITE_COLOURS = {
  colorBrandBackground: 'siteBrand',
  colorBrandBackgroundHover: 'siteBrandHover',
  colorBrandBackgroundPressed: 'siteBrandPressed',
  colorBrandBackground2: 'siteBrandTint',
  colorBrandForeground1: 'siteBrand',
  colorBrandForeground2: 'siteBrandPressed',
  colorBrandForegroundLink: 'siteBrandHover',
  colorBrandForegroundLinkHover: 'siteBrandPressed',
  colorBrandStroke1: 'siteBrand',
  colorBrandStroke2: 'siteBrandSoft',
  colorCompoundBrandBackground: 'siteBrand',
  colorCompoundBrandStroke: 'siteBrand',
  colorNeutralForegroundOnBrand: 'siteOnBrand',
};

/** The style sheets of every crate that draws with these controls, this one included. */
function styleSheets() {
  return readdirSync(crates)
    .filter((name) => readFileSync(join(crates, name, 'Cargo.toml'), 'utf8').includes('fluent-controls'))
    .flatMap((name) => {
      const folder = join(crates, name, 'src');
      return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
    })
    .filter((file) => file.endsWith('.css') && file !== TOKENS_FILE && file !== CONTRAST_FILE);
}

function tokensInUse() {
  const uses = /var\(--((?:color|font|lineHeight|spacing|borderRadius|stroke|shadow|duration|curve)[A-Z\d]\w*)/g;
  const names = styleSheets().flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(uses)].map(([, name = '']) => {
      if (!(name in webLightTheme)) throw new Error(`Fluent has no token --${name}; correct it in ${file}`);
      return name;
    }),
  );
  return [...new Set(names)].sort();
}

/** @param {string[]} names @param {Record<string, string | number>} theme */
function declarations(names, theme) {
  return names
    .map((name) => `  --${name}: ${name in SITE_COLOURS ? `var(--${SITE_COLOURS[name]}, ${theme[name]})` : theme[name]};`)
    .join('\n');
}

function tokenCss() {
  const names = tokensInUse();
  const themed = names.filter((name) => webDarkTheme[name] !== webLightTheme[name]);
  return `/* Generated from @fluentui/tokens by \`${COMMAND}\`. See LICENSE-FLUENT. */
.app {
  color-scheme: light;
${declarations(names, webLightTheme)}
}

.app[data-theme="dark"] {
  color-scheme: dark;
${declarations(themed, webDarkTheme)}
}
`;
}

/** It applies on top of the dark theme. */
function contrastCss() {
  // Fluent turns the text on these cyan fills black. Ours keeps its colour, so teams.css draws a line instead.
  const fill = teamsHighContrastTheme['colorNeutralBackground1'] ?? '';
  /** @type {Record<string, string | number>} */
  const theme = { ...teamsHighContrastTheme, colorNeutralBackground1Hover: fill, colorNeutralBackground1Pressed: fill };
  const names = tokensInUse().filter((name) => theme[name] !== webDarkTheme[name]);
  return `/* Generated from @fluentui/tokens by \`${COMMAND}\`. See LICENSE-FLUENT. */
.app[data-theme][data-contrast="high"] {
${names.map((name) => `  --${name}: ${theme[name]};`).join('\n')}
}
`;
}

/** @param {string} name */
function iconConstant(name) {
  const file = name.endsWith('_filled') ? name.replace('_filled', '_20_filled') : `${name}_20_regular`;
  const svg = readFileSync(require.resolve(`@fluentui/svg-icons/icons/${file}.svg`), 'utf8');
  const outline = /^<svg[^>]*><path d="([^"]+)"\/><\/svg>$/.exec(svg.trim())?.[1];
  if (!outline) throw new Error(`The icon ${file} is not a single path; choose another.`);
  const points = ['arrow_left', 'arrow_reply', 'arrow_undo', 'send'].includes(name);
  return `pub const ${name.toUpperCase()}: Glyph = Glyph(&("${outline}", ${points}));`;
}

function iconModule() {
  return `//! Generated from \`@fluentui/svg-icons\` by \`${COMMAND}\`. See LICENSE-FLUENT.

use super::Glyph;

${ICONS.map(iconConstant).join('\n')}
`;
}

for (const [file, wanted] of Object.entries({ [TOKENS_FILE]: tokenCss(), [CONTRAST_FILE]: contrastCss(), [ICONS_FILE]: iconModule() })) {
  if (readFileSync(file, 'utf8') === wanted) continue;
  if (process.argv.includes('--check')) throw new Error(`Run \`${COMMAND}\` to bring this up to date: ${file}`);
  writeFileSync(file, wanted);
}
