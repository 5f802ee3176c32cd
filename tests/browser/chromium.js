// The system's Chromium, which the tests of one file share, and the screens that it imitates.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

import { chromium } from 'playwright-core';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };
export const DEVICES = Object.entries({ desktop: DESKTOP, phone: PHONE });

/** The path in a variable of the environment, or else the first of these programs. */
export function findBrowser(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  return (
    process.env[variable] ?? found ?? assert.fail(`no ${names[0]}: set ${variable} to its path`)
  );
}

const WHOLE_BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

export const findChromium = () => findBrowser('CHROMIUM', ...WHOLE_BROWSERS);

/** The headless shell is Chromium without its windows, profiles and apps. It takes half the work. */
const findLightestChromium = () =>
  findBrowser('CHROMIUM', 'chromium-headless-shell', ...WHOLE_BROWSERS);

// For each window Chromium would load its address bar's pop-ups and start a spare process, which is a
// third of a short test's work. The flag replaces Playwright's, so the rest are from its list.
const UNWANTED_FEATURES = [
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades'],
  ...['DialMediaRouteProvider', 'GlobalMediaControls', 'LensOverlay', 'MediaRouter'],
  ...['PaintHolding', 'RenderDocument', 'Translate'],
];

const args = [`--disable-features=${UNWANTED_FEATURES}`];

let browser;

export async function closeBrowser() {
  await (await browser)?.close();
}

export async function newContext(options) {
  browser ??= chromium.launch({ executablePath: findLightestChromium(), args });
  return (await browser).newContext(options);
}

/** A whole browser of its own, which keeps what it stores in a folder. */
export const newPersistentContext = (folder, options) =>
  chromium.launchPersistentContext(folder, { executablePath: findChromium(), args, ...options });
