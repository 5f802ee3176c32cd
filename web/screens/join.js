// Taking a seat by a link. The secret follows the #, which no browser sends to a server, and joining
// needs a click. So a chat program that fetches the link for a preview cannot take the seat.
import { api } from '../shared/api.js';
import { button, div, html, labelled, link, paragraph, titledPage } from '../shared/dom.js';
import { ErrorLine } from '../shared/errors.js';
import { load, seatIn, store, storeSeat, storedSecret } from '../shared/storage.js';
import { colourName, opposite, playerOf, termsText } from '../shared/wording.js';

/** @param {string} id @returns {Page} */
function goToGame(id) {
  location.replace(`#/game/${id}`); // which also keeps the secret out of the history
  return { title: 'Game', content: html('div') };
}

/** @param {string} id @param {string} secret @returns {Promise<OwnGame>} */
const gameFor = (id, secret) =>
  api(`games/${encodeURIComponent(id)}`, { token: encodeURIComponent(secret) });

/** The colours that this browser plays in a game. @param {string} id */
async function ownColours(id) {
  const seat = seatIn(id);
  return seat ? (await gameFor(id, seat.token)).you : [];
}

/** @param {Game} game @param {Colour | undefined} open */
function greeting(game, open) {
  if (!open) return ['This seat is taken'];
  if (game.phase !== 'waiting') return [`Take ${colourName(open)}’s seat`];
  const { name, seated } = playerOf(game, opposite(open));
  return name && seated
    ? [html('bdi', {}, name), ' invites you to a game of Go']
    : ['You are invited to a game of Go'];
}

/** @type {ScreenMaker} */
export async function joinScreen([id, invitation = '']) {
  if ((await ownColours(id)).length) return goToGame(id);
  const game = await gameFor(id, invitation);
  const { invited } = game;
  if (!invited)
    throw new Error(
      'this invitation is not valid: the link may be cut short, or a newer one has replaced it',
    );
  const open = playerOf(game, invited).seated ? undefined : invited;
  const name = html('input', {
    value: load('name', ''),
    maxlength: 40,
    autocomplete: 'nickname',
  });
  const errorLine = new ErrorLine();
  async function takeSeat() {
    const body = { invitation, claim: storedSecret('claim'), name: name.value };
    const { token, you } = await api(`games/${id}/join`, { body });
    storeSeat(id, token, you);
    store('name', name.value);
    return goToGame(id);
  }
  // The seat may be this browser's already, if the answer was lost on its way.
  const recovered = !open && (await takeSeat().catch(() => null));
  if (recovered) return recovered;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    takeSeat().catch(errorLine.show);
  };
  const content = html(
    'form',
    { class: 'page slim card stack', onsubmit },
    html('h1', {}, ...greeting(game, open)),
    html('p', { class: 'terms' }, termsText(game.terms)),
    open
      ? labelled('Your name, if you like', name)
      : paragraph('If it was yours, the host can reissue it.'),
    errorLine.element,
    div(
      'buttons',
      open && html('button', { class: 'primary' }, `Play as ${colourName(open)}`),
      link(`#/game/${id}`, 'Just watch', 'button'),
    ),
  );
  return { title: 'Invitation', content };
}

/** The link is to another seat than the one that this browser has. Neither is lost.
 * @param {string} id @param {Colour} own @param {string} token @param {Colour[]} offered @returns {Page} */
function secondSeatPage(id, own, token, offered) {
  const [mine, theirs] = [own, offered[0]].map(colourName);
  const change = () => {
    storeSeat(id, token, offered, { otherToken: seatIn(id)?.token });
    goToGame(id);
  };
  return titledPage(
    `This link is to ${theirs}’s seat`,
    'slim card',
    paragraph(`You play ${mine} in this game. If you play ${theirs} here, you can switch back.`),
    div(
      'buttons',
      button(`Stay ${mine}`, () => goToGame(id), 'primary'),
      button(`Play ${theirs} here`, change),
    ),
  );
}

/** A player's own link, for a second device. @type {ScreenMaker} */
export async function seatScreen([id, token = '']) {
  const [{ you }, [own]] = await Promise.all([gameFor(id, token), ownColours(id)]);
  if (!you.length)
    throw new Error('this link holds no seat: it may be cut short, or the seat reissued');
  if (own && !you.includes(own)) return secondSeatPage(id, own, token, you);
  storeSeat(id, token, you);
  return goToGame(id);
}
