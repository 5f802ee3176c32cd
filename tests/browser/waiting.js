// Waiting, in tests that do not measure speed.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';

/** Milliseconds until a test gives up. */
export const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

/** Waits until a function gives a value. */
export async function waitForValue(get, wanted) {
  const end = Date.now() + PATIENCE;
  let value;
  while (!isDeepStrictEqual((value = await get()), wanted) && Date.now() < end)
    await setTimeout(50);
  assert.deepEqual(value, wanted);
}
