// The buttons that a game offers, by its phase and who is looking.
import { ask } from '../shared/api.js';
import { choose, downloading, showDialog } from '../shared/dialog.js';
import { html, labelled } from '../shared/dom.js';
import { keepSeat, remember, seatIn } from '../shared/memory.js';
import { ownLink, shareBox } from '../shared/share.js';
import { colourName, other, playerOf } from '../shared/words.js';
import { studyGame } from '../study/opening.js';
import { changedByOthers } from './status.js';

/** @typedef {import('./sitting.js').Sitting} Sitting */
/** @typedef {(import('../shared/buttons.js').Action | false)[]} Actions */

/**
 * The colour for which to act, once the user is sure. At one screen it asks which.
 * @param {Sitting} sitting @param {string} title @param {string} text @param {string} verb
 */
async function whoIsIt({ you }, title, text, verb) {
  const answers = you.map((colour) =>
    you.length > 1 ? `${colourName(colour)} ${verb.toLowerCase()}s` : verb,
  );
  const index = await choose(title, text, ...answers);
  return index < 0 ? null : you[index];
}

/** @param {Sitting} sitting */
async function resign(sitting) {
  const colour = await whoIsIt(
    sitting,
    'Resign?',
    'This ends the game, and the other player wins.',
    'Resign',
  );
  if (colour) sitting.say('resign', { colour });
}

/** @param {Sitting} sitting */
async function resume(sitting) {
  const text = 'Under some rules the other player then moves first.';
  const colour =
    sitting.you.length > 1
      ? await whoIsIt(sitting, 'Who wants to play on?', text, 'Resume')
      : sitting.you[0];
  if (colour) sitting.act('resume', { colour });
}

/** @param {Sitting} sitting */
function review(sitting) {
  studyGame(sitting.game.id).catch((error) => sitting.complain(error));
}

/** @param {Sitting} sitting @returns {Actions} */
function playActions(sitting) {
  const { game, you, isMyTurn } = sitting;
  const asker = game.undo_asked_by;
  const mayUndo = !asker && you.some((colour) => playerOf(game, colour).may_undo);
  return [
    {
      label: 'Pass',
      off: !isMyTurn || game.phase !== 'play' || !!sitting.pending,
      run: () => sitting.play('pass'),
    },
    { label: 'Undo', off: !mayUndo || !!sitting.pending, run: () => sitting.undo() },
    game.terms.hints && {
      label: 'Hint',
      off: !isMyTurn || sitting.awaitsHint,
      run: () => sitting.askForHint(),
    },
    { label: 'Resign', run: () => resign(sitting) },
  ];
}

/** @param {Sitting} sitting */
const restoring = (sitting) => ({ label: 'Restore the marks', run: () => sitting.act('restore') });

/** Whether restoring the marks is the likely answer to them, and so one of the main buttons.
 * @param {Sitting} sitting */
const areMarksInQuestion = (sitting) =>
  !!sitting.game.objection || (sitting.game.may_restore && changedByOthers(sitting).length > 0);

/** @param {Sitting} sitting @returns {Actions} */
function countActions(sitting) {
  const { game, you } = sitting;
  const off = game.phase === 'judging' || playerOf(game, you[0]).accepted;
  const isInQuestion = areMarksInQuestion(sitting);
  return [
    !game.objection && { label: 'Accept', kind: 'primary', off, run: () => sitting.act('accept') },
    isInQuestion && { ...restoring(sitting), kind: game.objection ? 'primary' : '' },
    { label: 'Resume play', run: () => resume(sitting) },
    !isInQuestion && { label: 'Resign', run: () => resign(sitting) },
  ];
}

/** @param {Sitting} sitting @returns {Actions} */
function endActions(sitting) {
  const { game, you } = sitting;
  const offerer = game.rematch_offered_by;
  const rematch = { key: 'rematch', kind: 'primary', run: () => sitting.say('rematch') };
  const isMine = !!offerer && you.includes(offerer);
  return [
    game.rematch
      ? {
          ...rematch,
          label: 'Go to the rematch',
          run: () => location.assign(`#/game/${game.rematch}`),
        }
      : you.length > 0 && {
          ...rematch,
          label: offerer && !isMine ? 'Accept the rematch' : 'Rematch',
          off: isMine,
        },
    { label: 'Review', run: () => review(sitting) },
    { label: 'New game', run: () => location.assign('#/') },
  ];
}

/** @param {Sitting} sitting @returns {Actions} */
export function mainActions(sitting) {
  const { game, you } = sitting;
  if (sitting.isGone) return [{ label: 'New game', run: () => location.assign('#/') }];
  if (game.phase === 'over') return endActions(sitting);
  if (!you.length) return [];
  if (game.phase === 'waiting')
    return [{ label: 'Cancel the game', run: () => sitting.say('delete') }];
  if (game.undo_asked_by && !you.includes(game.undo_asked_by)) return answerActions(sitting);
  return sitting.isPlaying ? playActions(sitting) : countActions(sitting);
}

/** What the other player is waiting to hear. @param {Sitting} sitting @returns {Actions} */
function answerActions(sitting) {
  return [
    {
      label: 'Allow the undo',
      kind: 'primary',
      run: () => sitting.act('answer-undo', { grant: true }),
    },
    { label: 'Decline', run: () => sitting.act('answer-undo', { grant: false }) },
  ];
}

/** @param {Sitting} sitting */
function share({ game, token, you }) {
  const warning = 'Whoever opens this link plays as you, so keep it to yourself.';
  const own = ownLink(
    'Move my seat to another device',
    warning,
    'Link to my seat',
    `/seat/${game.id}/${token}`,
  );
  showDialog(
    'Share this game',
    html('p', {}, 'Anyone with this link can watch, and cannot play.'),
    shareBox('Link for spectators', `/game/${game.id}`),
    you.length > 0 && own,
  );
}

/** @param {Sitting} sitting */
function rename(sitting) {
  const { game, you } = sitting;
  const inputs = you.map((colour) =>
    html('input', { value: playerOf(game, colour).name, maxlength: 40 }),
  );
  const save = () => {
    you.forEach((colour, i) => sitting.say('name', { colour, name: inputs[i].value }));
    if (you.length === 1) remember('name', inputs[0].value);
  };
  showDialog(
    you.length > 1 ? 'Names' : 'Your name',
    html(
      'form',
      { method: 'dialog', class: 'stack', onsubmit: save },
      ...inputs.map((input, i) => labelled(colourName(you[i]), input)),
      html('button', { class: 'primary' }, 'Save'),
    ),
  );
  inputs[0].focus();
}

/** For a browser that was given the other seat's link too. @param {Sitting} sitting */
async function changeSeats({ game, token = '' }) {
  const otherToken = seatIn(game.id)?.otherToken ?? '';
  const { you } = await ask(`games/${game.id}`, { token: otherToken });
  if (!you.length) throw new Error('that seat has been reissued');
  keepSeat(game.id, otherToken, you, { otherToken: token });
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** @param {Sitting} sitting @returns {Actions} */
export function sideActions(sitting) {
  const { game, you } = sitting;
  if (sitting.isGone) return [];
  return [
    { label: 'Share', run: () => share(sitting) },
    you.length > 0 &&
      game.may_restore &&
      (areMarksInQuestion(sitting)
        ? { label: 'Resign', run: () => resign(sitting) }
        : restoring(sitting)),
    { label: 'Download SGF', run: downloading(`games/${game.id}/sgf`) },
    !!seatIn(game.id)?.otherToken && {
      label: you.length ? `Switch to ${colourName(other(you[0]))}` : 'Switch seats',
      run: () => changeSeats(sitting).catch((error) => sitting.complain(error)),
    },
    you.length > 0 && { label: you.length > 1 ? 'Names' : 'My name', run: () => rename(sitting) },
  ];
}
