// In a review: where the game left the play that the chosen collection knows. It is an extra, so
// nothing is said of a failure.
import { api } from '../shared/api.js';
import { button, div, html, setChildren } from '../shared/dom.js';
import { stoppable } from '../shared/stopping.js';
import { chosenOf, listCollections } from './catalogue.js';

export class KnownPlay {
  element = div('note action-bar known-play');
  /** Is called once the study is at the last known position. */
  onExplore = () => {};
  /** The main line that was last asked about. */
  #line = -1;
  /** @type {Stoppable | undefined} */
  #request;
  #study;
  #signal;

  /** @param {Study} study @param {AbortSignal} signal */
  constructor(study, signal) {
    this.#study = study;
    this.#signal = signal;
  }

  /** Another collection may be chosen before it is next shown. */
  forget() {
    this.#request?.stop();
    this.#line = -1;
    setChildren(this.element);
  }

  /** @param {boolean} mayAsk */
  update(mayAsk) {
    const { tree, layout } = this.#study;
    if (this.#line === tree.mainLineId) return;
    this.forget();
    if (!mayAsk || layout.shape !== 'grid' || tree.nodeOfMove(1) < 0) return;
    this.#line = tree.mainLineId;
    this.#request = stoppable(this.#signal);
    this.#ask(this.#request.signal).catch(() => {});
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    const study = this.#study;
    const collection = chosenOf((await listCollections(signal)).collections);
    if (!collection) return;
    const file = await api(`studies/${study.state.id}/sgf?review=no`, { asFile: true, signal });
    const options = { body: { sgf: await file.text() }, signal };
    const { words, known_until } = await api(`collections/${collection.id}/known-play`, options);
    signal.throwIfAborted();
    const explore = () => {
      const { tree } = study;
      const known = tree.lineThrough(0).filter((node) => tree.nodes[node].number <= known_until);
      study.go(known.at(-1) ?? 0);
      this.onExplore();
    };
    const way = known_until !== null && button('Explore there', explore);
    setChildren(this.element, html('span', {}, words), way);
  }
}
