// SharePoint's Teal theme and a dark one, in the shape that onThemeChanged receives.

/** @import { Theme } from '../protocol.js' */

const SLOTS = /** @type {const} */ ({
  themeDarker: ['#014446', '#b4f0f2'],
  themeDark: ['#025c5f', '#84e0e3'],
  themeDarkAlt: ['#026d70', '#62d4d8'],
  themePrimary: ['#03787c', '#4fcdd1'],
  themeSecondary: ['#13898d', '#45b4b8'],
  themeTertiary: ['#49aeb1', '#2f7b7d'],
  themeLight: ['#98d6d8', '#183d3f'],
  themeLighter: ['#c5e9ea', '#0d2121'],
  themeLighterAlt: ['#f0f9fa', '#030808'],
  black: ['#000000', '#f8f8f8'],
  neutralDark: ['#201f1e', '#f4f4f4'],
  neutralPrimary: ['#323130', '#ffffff'],
  neutralSecondary: ['#605e5c', '#d0d0d0'],
  neutralTertiary: ['#a19f9d', '#c8c8c8'],
  neutralQuaternary: ['#d2d0ce', '#4f4f4f'],
  neutralLight: ['#edebe9', '#3f3f3f'],
  neutralLighter: ['#f3f2f1', '#313131'],
  neutralLighterAlt: ['#faf9f8', '#282828'],
  white: ['#ffffff', '#1f1f1f'],
});

/** @param {Theme} theme */
export function siteTheme(theme) {
  const isInverted = theme === 'dark';
  const palette = /** @type {Record<keyof typeof SLOTS, string>} */ (
    Object.fromEntries(Object.entries(SLOTS).map(([slot, [light, dark]]) => [slot, isInverted ? dark : light]))
  );
  const semanticColors = {
    bodyBackground: palette.white,
    bodyStandoutBackground: palette.neutralLighterAlt,
    bodyText: palette.neutralPrimary,
    bodySubtext: palette.neutralSecondary,
    bodyDivider: palette.neutralLight,
    link: palette.themePrimary,
    linkHovered: palette.themeDarker,
    focusBorder: palette.neutralSecondary,
    inputBackground: palette.white,
    inputBorder: palette.neutralSecondary,
    primaryButtonBackground: palette.themePrimary,
    primaryButtonBackgroundHovered: palette.themeDarkAlt,
    primaryButtonBackgroundPressed: palette.themeDark,
    primaryButtonText: palette.white,
  };
  return { isInverted, palette, semanticColors };
}
