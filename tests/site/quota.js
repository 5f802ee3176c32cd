// Filling a device's store, by having Chromium give it less room.

/** A function that sets the bytes that the site may store; with none, as many as usual. */
export async function quotaSetter(site) {
  const page = await site.context.newPage();
  await page.goto(new URL('/outside-the-site', site.url).href);
  const session = await site.context.newCDPSession(page);
  const { origin } = new URL(site.url);
  return (quotaSize) => session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
}
