// The page lists games, studies and sets by their tokens in localStorage, which a browser writes to
// the disk some seconds late, and may empty by itself. Whatever IndexedDB holds is this user's, so a
// token that is missing there is read back from its document.
import { pause } from '../../../web/shared/pause.js';
import { loadOwned, seatIn, storeOwned, storeSeat } from '../../../web/shared/storage.js';
import { Database, resultOf } from '../../wasm/host/database.js';

const LONGEST_WAIT = 2000; // before the first screen is shown without them

/** @typedef {{colour: number, token: string}} StoredSeat */

/** @param {string} id */
const isListed = (id) => seatIn(id) || loadOwned('study', id) || loadOwned('set', id);

/** @param {{id: string, kind: 'game' | 'study' | 'set', token: string, title: string, created: number, seats: StoredSeat[]}} document */
function list({ id, kind, token, title, created, seats }) {
  if (kind !== 'game') return storeOwned(kind, { id, token, title: title || `A ${kind}` });
  const own = seats.find((seat) => seat.token)?.token ?? '';
  const you = seats.filter((seat) => own && seat.token === own);
  const colours = you.map(({ colour }) => /** @type {Colour} */ (colour === 1 ? 'B' : 'W'));
  storeSeat(id, own, colours.sort(), { since: 1000 * created });
}

const listAll = () =>
  new Database().transact('readonly', async ({ documents }) => {
    for (const id of await resultOf(documents.getAllKeys()))
      try {
        if (!isListed(`${id}`)) list(JSON.parse(await resultOf(documents.get(id))));
      } catch {
        // A damaged document must not hide those after it.
      }
  });

/** It is for the service to tell of a store that cannot be read. */
export const recoverLostKeys = () => Promise.race([listAll().catch(() => {}), pause(LONGEST_WAIT)]);
