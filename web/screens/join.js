// Taking a seat by a link. The secret follows the #, which no browser sends anywhere, and it takes
// a click: so a chat program that fetches the link for a preview takes nothing.
import { ask } from '../shared/api.js';
import { html, labelled, write } from '../shared/dom.js';
import { keepSeat, ownSecret, recall, remember, seatIn } from '../shared/memory.js';
import { colourName, other, playerOf, sentence, termsText } from '../shared/words.js';

/** @param {string} id @returns {Page} */
function goToGame(id) {
  location.replace(`#/game/${id}`); // which also keeps the secret out of the history
  return { title: 'Game', content: html('div') };
}

/** @param {Game} game @param {Colour | undefined} open */
function greeting(game, open) {
  if (!open) return ['Both seats are taken'];
  if (game.phase !== 'waiting') return [`Take ${colourName(open)}’s seat`];
  const { name } = playerOf(game, other(open));
  return name
    ? [html('bdi', {}, name), ' invites you to a game of Go']
    : ['You are invited to a game of Go'];
}

/** @type {ScreenMaker} */
export async function joinScreen([id, invitation = '']) {
  /** @type {OwnGame} */
  const game = await ask(`games/${encodeURIComponent(id)}`, { token: seatIn(id)?.token });
  if (game.you.length) return goToGame(id);
  const open = /** @type {Colour[]} */ (['B', 'W']).find(
    (colour) => !playerOf(game, colour).seated,
  );
  const name = html('input', {
    value: recall('name', ''),
    maxlength: 40,
    autocomplete: 'nickname',
  });
  const fault = html('p', { class: 'fault', role: 'alert' });
  async function sitDown() {
    const body = { invitation, claim: ownSecret('claim'), name: name.value };
    const { token, you } = await ask(`games/${id}/join`, { body });
    keepSeat(id, token, you);
    remember('name', name.value);
    return goToGame(id);
  }
  // The seat may be this browser's already, if the answer was lost on its way.
  const recovered = !open && (await sitDown().catch(() => null));
  if (recovered) return recovered;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    sitDown().catch((error) => write(fault, sentence(error)));
  };
  const content = html(
    'form',
    { class: 'page slim card stack', onsubmit },
    html('h1', {}, ...greeting(game, open)),
    html('p', { class: 'terms' }, termsText(game.terms)),
    open
      ? labelled('Your name, if you like', name)
      : html('p', {}, 'If one was yours, the host can reissue it.'),
    fault,
    html(
      'div',
      { class: 'buttons' },
      open && html('button', { class: 'primary' }, `Play as ${colourName(open)}`),
      html('a', { class: 'button', href: `#/game/${id}` }, 'Just watch'),
    ),
  );
  return { title: 'Invitation', content };
}

/** A player's own link, for a second device. @type {ScreenMaker} */
export async function seatScreen([id, token = '']) {
  /** @type {OwnGame} */
  const game = await ask(`games/${encodeURIComponent(id)}`, { token: encodeURIComponent(token) });
  if (!game.you.length)
    throw new Error('this link holds no seat: it may be cut short, or the seat reissued');
  keepSeat(id, token, game.you);
  return goToGame(id);
}
