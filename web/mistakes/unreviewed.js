// Finding the user's games that lack a review, and reviewing one with no study on show.
import { apiWithinLimits } from '../backup/items.js';
import { isCaptureGo } from '../game/capture-go.js';
import { PAGE_OF_GAMES, gamesOf } from '../game/game-list.js';
import { api, codeOf } from '../shared/api.js';
import { dateText } from '../shared/list-row.js';
import {
  allOwned,
  allSeats,
  load,
  loadOwned,
  seatIn,
  store,
  storeOwned,
} from '../shared/storage.js';
import { titleOf } from '../study/new-study.js';
import { Players, isMyName, mayBeInRecords } from '../study/players.js';
import { Tree } from '../study/tree.js';
import { wholeReview } from '../study/whole-review.js';
import { hasSummary, keepSummary, reviewedGames } from './summaries.js';

const FEWEST_MOVES = 2; // so that each player has made one

/** A game that was played here, or else a study of a record.
 * @typedef {{game?: string, study?: string, since: number, title: string}} Unreviewed */

/** @param {unknown} error */
const nullIfGone = (error) => (codeOf(error) === 'no-study' ? null : Promise.reject(error));

/** At one screen only a name tells that the user was one of the players. @param {Game} game */
const isMine = ({ id, black, white }) =>
  seatIn(id)?.you.length === 1 || isMyName(black.name) !== isMyName(white.name);

/** @param {AbortSignal} signal */
async function findGames(signal) {
  const reviewed = new Set(reviewedGames().map(({ game }) => game));
  const seats = allSeats().filter(
    ({ id }) => !reviewed.has(id) && !hasSummary(load(`review.${id}`, '')),
  );
  /** @type {Game[]} */
  const games = [];
  while (seats.length && !signal.aborted)
    games.push(...(await gamesOf(seats.splice(0, PAGE_OF_GAMES))));
  const mine = games.filter(isMine);
  const ofGo = mine.filter(({ terms }) => !isCaptureGo(terms));
  const finished = ofGo.filter(({ phase }) => phase === 'over');
  /** @type {Unreviewed[]} */
  const wanted = finished.flatMap(({ id, moves }) => {
    const since = seatIn(id)?.since ?? 0;
    return moves < FEWEST_MOVES ? [] : { game: id, since, title: `The game of ${dateText(since)}` };
  });
  return {
    wanted,
    unfinished: ofGo.length - finished.length,
    captureGo: mine.length - ofGo.length,
  };
}

/** What has been read of each study since the page was loaded; null if it cannot be reviewed.
 * @type {Map<string, StudyState['info'] | null>} */
const infos = new Map();

/** @param {Set<string>} ofGames the studies to pass over @param {AbortSignal} signal */
async function findRecords(ofGames, signal) {
  /** @type {Unreviewed[]} */
  const wanted = [];
  for (const { id, since, title, isPassing } of mayBeInRecords() ? allOwned('study') : []) {
    if (isPassing || ofGames.has(id) || hasSummary(id)) continue;
    if (!infos.has(id)) {
      /** @type {StudyState | null} */
      const study = await api(`studies/${id}?layout=no`, { signal }).catch(nullIfGone);
      const hasMoves = study?.nodes.some(({ number }) => number >= FEWEST_MOVES);
      infos.set(id, study && hasMoves && !isCaptureGo(study.info) ? study.info : null);
    }
    const info = infos.get(id);
    if (info && new Players({ id, info }).mine) wanted.push({ study: id, since, title });
  }
  return wanted;
}

/** Those that can be reviewed, the latest first, and how many of the games cannot.
 * @param {AbortSignal} signal */
export async function findUnreviewed(signal) {
  const { wanted, ...others } = await findGames(signal);
  const ofGames = new Set(wanted.map(({ game }) => load(`review.${game}`, '')));
  wanted.push(...(await findRecords(ofGames, signal)));
  return { wanted: wanted.sort((a, b) => b.since - a.since), ...others };
}

/** A game gets the study that its Review button opens, so it never takes the storage of two.
 * @param {Unreviewed} wanted @param {AbortSignal} signal @returns {Promise<WholeStudy>} */
async function studyFor({ game, study = load(`review.${game}`, '') }, signal) {
  const token = loadOwned('study', study)?.token;
  const known =
    token && (await apiWithinLimits(`studies/${study}`, { token }, signal).catch(nullIfGone));
  if (known) return known;
  if (!game) throw new Error('this study has been deleted');
  const made = await apiWithinLimits('studies', { body: { game }, once: true }, signal);
  storeOwned('study', { ...made, title: titleOf(made) });
  store(`review.${game}`, made.id);
  return made;
}

/** @param {Unreviewed} wanted @param {AbortSignal} signal
 * @param {(done: number) => void} onProgress @param {(error: unknown) => void} onDelay */
export async function reviewGame(wanted, signal, onProgress, onDelay) {
  const study = await studyFor(wanted, signal);
  const players = new Players(study);
  const fields = { stamp: study.stamp, colour: players.mine ?? undefined };
  const review = await wholeReview(study.id, fields, signal, onProgress, onDelay);
  keepSummary(study, new Tree(study, study.layout.points.length), players, review);
  if (!hasSummary(study.id))
    throw new Error('the review in its file lacks some figures: open it, and press Review again');
}
