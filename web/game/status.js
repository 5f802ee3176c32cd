// What the page says about a game as it stands.
import { colourName, counted, moveText, other, playerOf } from '../shared/words.js';

/** @typedef {import('./sitting.js').Sitting} Sitting */
/** @typedef {import('../board/picture.js').Picture} Picture */

/** @param {Sitting} sitting */
function turnText({ game, you, isMyTurn }) {
  if (game.phase === 'handicap') {
    const who = isMyTurn && you.length === 1 ? 'Place' : 'Black places';
    return `${who} ${counted(game.handicap_left, 'handicap stone')}`;
  }
  if (isMyTurn && you.length === 1) return 'Your turn';
  if (playerOf(game, game.to_play).computer) return 'The computer is thinking';
  return `${colourName(game.to_play)} to play`;
}

/** @param {Sitting} sitting */
export function headline(sitting) {
  const { game, you } = sitting;
  if (sitting.isGone) return 'This game has been deleted';
  if (game.phase === 'waiting')
    return you.length ? 'Invite a friend' : 'Waiting for a second player';
  if (game.phase === 'judging') return 'Looking for dead stones';
  if (game.phase === 'count')
    return `By this count: ${game.count?.result_text.replace(/ points?$/, '')}`;
  return game.result_text ?? turnText(sitting);
}

/** @param {Sitting} sitting @param {Picture} picture */
function playDetail({ game, you, isMyTurn, hintedPoint, awaitsHint }, picture) {
  const { last, undo_asked_by: asker, undo_declined_by: decliner, resumed_by: resumer } = game;
  if (decliner) return `${colourName(decliner)} declines the undo.`;
  if (resumer) return `${colourName(resumer)} has resumed play, to settle the count on the board.`;
  if (asker) return `${colourName(asker)} asks to take back a move.`;
  if (awaitsHint) return 'Looking for a good move.';
  if (hintedPoint) return `Hint: ${picture.labelOf(hintedPoint)}.`;
  if (!last) return you.length === 1 ? `You play ${colourName(you[0])}.` : '';
  if (game.button_move && game.button_move === game.moves)
    return `${colourName(last.colour)} passed and took the button, half a point. Play goes on.`;
  const atari = game.atari.map(picture.labelOf).join(', ');
  return [
    moveText(last, picture.labelOf),
    atari && `Atari at ${atari}.`,
    game.ko && `Ko: ${picture.labelOf(game.ko)} cannot be retaken at once.`,
    last.point === 'pass' && isMyTurn && 'Pass if you agree that the game is finished.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {Sitting} sitting */
function countDetail({ game, you }) {
  const [own] = you;
  if (!own) return 'The players are agreeing on the dead stones.';
  if (playerOf(game, own).accepted) return `Waiting for ${colourName(other(own))} to accept.`;
  const theirs = playerOf(game, other(own)).accepted ? `${colourName(other(own))} accepts. ` : '';
  return `${theirs}Pick a group to mark it dead or alive. The faded ones are dead, at first by an estimate.`;
}

/** @param {Sitting} sitting */
function endDetail({ game, you }) {
  const offerer = game.rematch_offered_by;
  if (offerer && !game.rematch) return `${colourName(offerer)} offers a rematch.`;
  return you.length === 1 && game.result?.startsWith(`${you[0]}+`) ? 'You won. Well played!' : '';
}

/** @param {Sitting} sitting @param {Picture} picture */
export function detail(sitting, picture) {
  const { game, you } = sitting;
  if (sitting.isGone || game.phase === 'judging') return '';
  if (game.phase === 'waiting')
    return you.length ? 'Send this link. The game starts when your friend sits down.' : '';
  if (game.phase === 'count') return countDetail(sitting);
  return game.phase === 'over' ? endDetail(sitting) : playDetail(sitting, picture);
}
