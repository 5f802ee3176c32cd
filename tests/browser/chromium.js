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

export const findChromium = () =>
  findBrowser('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome');

let browser;

export async function closeBrowser() {
  await (await browser)?.close();
}

export async function newContext(options) {
  browser ??= chromium.launch({ executablePath: findChromium() });
  return (await browser).newContext(options);
}

/** A browser of its own, which keeps what it stores in a folder. */
export const newPersistentContext = (folder, options) =>
  chromium.launchPersistentContext(folder, { executablePath: findChromium(), ...options });
