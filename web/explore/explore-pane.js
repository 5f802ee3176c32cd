// How the games of a collection went on from the position on show, or from an area of it.
import { listCollections } from '../collections/catalogue.js';
import { PAGE_OF_GAMES, gameList, pager } from '../collections/game-list.js';
import { adoptCollectionStyle } from '../collections/style.js';
import { figure, gamesText, percent } from '../collections/words.js';
import { api, codeOf } from '../shared/api.js';
import { workButton } from '../shared/dialog.js';
import { button, div, download, html, link, paragraph } from '../shared/dom.js';
import { setChildren, setText, svg } from '../shared/dom.js';
import { boardName, joined, sentence } from '../shared/wording.js';
import { AreaPicker } from './area-picker.js';
import { continuationList, letterTiles, lettersOf } from './continuations.js';
import { Options } from './options.js';
import { Searches } from './searches.js';

const FIRST_SHOWN = 8; // continuations
const MOST_DOWNLOADED = 5000;

/** How far the user has gone into the answer to a question, and a selector of what is to have the
 * focus when that is next drawn. It outlasts the screen, for Back. */
let reading = { question: '', page: 0, showsAll: false, focus: '' };

/** @implements {Pane} */
export class ExplorePane {
  title = 'Explore';
  #summary = html('p', { class: 'summary', role: 'status' });
  #results = div('stack found');
  #tiles = svg('g');
  #optionsButton = button('Options', () => {
    this.#options.element.hidden = !this.#options.element.hidden;
    this.#study.onChange();
  });
  #none = div(
    'stack',
    paragraph('See here how a collection’s games went on from this position.'),
    link('#/collections', 'Add a collection', 'button'),
  );
  /** Says that the collection which was being searched has given way to another. */
  #gone = html('p', { class: 'note', role: 'status' });
  /** Why the collections could not be listed. @type {unknown} */
  #error;
  /** What the results were last drawn from. @type {unknown[]} */
  #drawn = [];
  /** @type {import('./continuations.js').Letters} */
  #letters = new Map();
  #study;
  #board;
  #area;
  #signal;
  #picker;
  #options;
  #searches;
  #tools;

  /** @param {Study} study @param {Board} board @param {Area} area @param {AbortSignal} signal */
  constructor(study, board, area, signal) {
    adoptCollectionStyle();
    this.#study = study;
    this.#board = board;
    this.#area = area;
    this.#signal = signal;
    const onChange = () => study.onChange();
    this.#picker = new AreaPicker(board, area, onChange);
    this.#options = new Options(study.state.id, () => (setText(this.#gone, ''), onChange()));
    this.#searches = new Searches(onChange, signal);
    this.#tools = div('area-tools', ...this.#picker.buttons, this.#optionsButton);
    this.#results.onclick = ({ target }) => {
      const game = /** @type {Element} */ (target).closest('a');
      if (game) reading.focus = `[href="${game.hash}"]`;
    };
    const parts = [this.#tools, this.#summary, this.#options.element, this.#results];
    this.element = div('stack explore', this.#gone, this.#none, ...parts);
    board.picture.element.append(this.#tiles);
  }

  async #open() {
    this.#picker.isOpen = true;
    this.#error = '';
    try {
      const { collections } = await listCollections(this.#signal);
      const before = this.#options.collection;
      this.#options.offer(collections);
      const now = this.#options.collection;
      if (before && now && before.id !== now.id)
        setText(this.#gone, `${before.name} is no longer here, so ${now.name} is searched.`);
      if (this.#area.bounds) this.#picker.fitView();
    } catch (error) {
      this.#error = error;
    }
    this.#study.onChange();
  }

  /** What lies outside the area is left out, so that a move there asks nothing anew.
   * @param {string} stones */
  #question(stones) {
    const [{ here, state }, area] = [this.#study, this.#area];
    return {
      board: state.info.board,
      stones: stones.replace(/./g, (stone, point) => (area.holds(point) ? stone : '.')),
      area: area.corners.join(':'),
      ...this.#options.apply(area, here.to_play),
    };
  }

  /** The other player passes first, if it is their turn: that stands for a move elsewhere.
   * @param {string} point @param {Colour} colour */
  #play = (point, colour) => {
    const study = this.#study;
    const { tree, node } = study;
    const known = tree.children[node].find((child) => {
      const { move } = tree.nodes[child];
      return move?.point === point && move.colour === colour;
    });
    if (known) return study.go(known);
    if (colour !== study.here.to_play) study.play('pass');
    else if (point === study.here.ko) {
      const where = this.#area.bounds ? 'outside the rectangle' : 'elsewhere';
      return study.showError(
        `${point} needs a ko threat: first play a move for each side ${where}`,
      );
    }
    if (colour === study.pending.next) study.play(point);
  };

  /** @param {Partial<typeof reading>} change */
  #read(change) {
    Object.assign(reading, change);
    this.#study.onChange();
  }

  /** @param {SearchResult} found @param {Collection} collection
   * @param {Record<string, any>} question */
  #summaryText({ games, searched, black_wins, white_wins }, { name }, question) {
    const { board, player, player_is, event, event_is, date } = question;
    const filters = joined(', ', player, player_is, event, event_is, date);
    const where = joined(', ', name, filters);
    if (!searched)
      return `${name} has no games on ${boardName(board)}${filters && ` that match ${filters}`}.`;
    if (!games) return `No game in ${where} has this.${this.#area.bounds ? '' : ' Try a corner.'}`;
    const decided = black_wins + white_wins;
    const won = decided ? ` Black won ${percent(black_wins, decided)}.` : '';
    return `${figure(games)} of ${gamesText(searched)} in ${where.replace(/\.$/, '')}.${won}`;
  }

  /** @param {SearchResult} found @param {string} id @param {object} question */
  #gamesPart({ games, hits }, id, question) {
    const body = { ...question, format: 'sgf', limit: MOST_DOWNLOADED };
    const save = workButton(
      games > MOST_DOWNLOADED
        ? `Download the latest ${figure(MOST_DOWNLOADED)}`
        : 'Download as SGF',
      async () => download(await api(`collections/${id}/search`, { body, asFile: true })),
    );
    return [
      div('action-bar', html('h2', {}, gamesText(games)), save),
      gameList(id, hits, !!this.#area.bounds),
      pager(reading.page, games, (page) => this.#read({ page, focus: 'a' })),
    ];
  }

  /** @param {Child[]} parts @param {boolean} isWaiting */
  #setResults(parts, isWaiting) {
    const results = this.#results;
    if (results.contains(document.activeElement))
      this.#board.element.focus({ preventScroll: true });
    // It keeps its height meanwhile, or what scrolls would jump to the top at each step.
    results.style.minHeight = isWaiting ? `${results.offsetHeight}px` : '';
    results.ariaBusy = isWaiting ? 'true' : null;
    setChildren(results, ...parts);
  }

  /** @param {SearchResult} found @param {string} id @param {object} question */
  #drawFound(found, id, question) {
    const { continuations: all, games } = found;
    const shown = reading.showsAll ? all : all.slice(0, FIRST_SHOWN);
    this.#letters = lettersOf(shown, this.#study.here.to_play);
    const showAll = () =>
      this.#read({ showsAll: true, focus: `li:nth-child(${FIRST_SHOWN + 2}) button` });
    const parts = [
      continuationList(found, shown, this.#letters, this.#study.here, this.#play),
      all.length > shown.length && button(`Show all ${all.length} moves`, showAll, 'more'),
      ...(games ? this.#gamesPart(found, id, question) : []),
    ];
    this.#setResults(parts, false);
    const next = reading.focus && this.#results.querySelector(reading.focus);
    if (next instanceof HTMLElement) next.focus();
    reading.focus = '';
  }

  /** A question that is refused as invalid would be refused again. @param {unknown} error */
  #wayOn(error) {
    const label = codeOf(error) === 'no-collection' ? 'Look for another collection' : 'Try again';
    const again = () => (this.close(), this.#study.onChange());
    return codeOf(error) !== 'invalid' && button(label, again);
  }

  /** @param {string} stones */
  #drawSearch(stones) {
    const [study, { prompt }] = [this.#study, this.#picker];
    const { collection, collections } = this.#options;
    const question = this.#question(stones);
    const isSettled = collection && !prompt && !study.isLeaving;
    const key = collection?.id + JSON.stringify(question);
    if (isSettled && reading.question !== key)
      reading = { question: key, page: 0, showsAll: false, focus: '' };
    const paging = { offset: reading.page * PAGE_OF_GAMES, limit: PAGE_OF_GAMES };
    if (!isSettled) this.#searches.stop();
    const { found, error = this.#error } = isSettled
      ? this.#searches.outcomeOf(collection.id, { ...question, ...paging })
      : {};
    const isEmpty = collections?.length === 0;
    if (isEmpty) this.#options.element.hidden = true;
    [this.#none.hidden, this.#tools.hidden] = [!isEmpty, !collection];
    const waiting = prompt || (isEmpty ? '' : error ? sentence(error) : 'Searching…');
    const text = found && collection && this.#summaryText(found, collection, question);
    setText(this.#summary, text || waiting);
    const { to_play, ko } = study.here;
    const from = [found, error, prompt, isEmpty, reading.showsAll, to_play, ko];
    if (from.every((each, i) => each === this.#drawn[i])) return;
    [this.#drawn, this.#letters] = [from, new Map()];
    if (found && collection) this.#drawFound(found, collection.id, question);
    else this.#setResults([!!error && this.#wayOn(error)], !error && !isEmpty && !prompt);
    setChildren(this.#tiles, ...letterTiles(this.#letters, this.#board.picture));
  }

  /** @type {Pane['draw']} */
  draw(scene) {
    const picker = this.#picker;
    if (!picker.isOpen) this.#open();
    picker.draw();
    this.#optionsButton.setAttribute('aria-expanded', `${!this.#options.element.hidden}`);
    this.#drawSearch(scene.stones);
    const letters = [...this.#letters];
    this.#board.offers = new Map(letters.map(([point, { colour }]) => [point, colour]));
    /** @type {[string, string][]} */
    const labels = letters.map(([point, { letter }]) => [point, letter]);
    const { stones, ko } = scene;
    // The view follows the last move, and would leave the area for one elsewhere.
    const isAway = !this.#area.holds(this.#board.picture.indexOf(scene.last?.point ?? ''));
    const last = isAway && this.#board.viewport.isZoomed ? null : scene.last;
    return [{ stones, last, ko, labels }, picker.prompt ? 'choose' : this.#study.pickMode];
  }

  /** @param {string} point */
  pick(point) {
    const colour = this.#letters.get(point)?.colour;
    if (this.#picker.isSelecting) this.#picker.pick(point);
    else if (colour) this.#play(point, colour);
    else this.#study.play(point);
  }

  close() {
    this.#searches.stop();
    this.#picker.isOpen = false;
    this.#picker.cancel();
    this.#picker.draw();
    if (this.#area.bounds) this.#picker.fitView();
    this.#drawn = [];
    setText(this.#gone, '');
    this.#board.offers.clear();
    setChildren(this.#tiles);
  }
}
