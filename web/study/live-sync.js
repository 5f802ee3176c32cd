// A shared study is live: everyone sees each edit, and viewers can follow the owner from node to node.
import { apiUntilAnswered } from '../shared/api.js';
import { subscribe } from '../shared/subscription.js';

export class LiveSync {
  isOnline = true;
  isGone = false;
  /** A viewer follows until their first step, or not at all if the link is to another node. */
  isFollowing;
  /** The latest event. @type {StudyEvent | null} */
  #event = null;
  /** Whether a follower has yet to jump to the owner's node. */
  #isBehind;
  #isRefreshing = false;
  /** The owner's key that the server has, and whether a newer one is on its way. */
  #sent = { key: -1, isSending: false };
  #study;
  #signal;

  /** @param {Study} study @param {AbortSignal} signal
   * @param {boolean} hasNode whether the link names a node, which is then the first to be shown */
  constructor(study, signal, hasNode) {
    this.#study = study;
    this.#signal = signal;
    this.isFollowing = !study.state.yours;
    this.#isBehind = !hasNode;
    study.onStep = () => (this.isFollowing = false);
    subscribe({ kind: 'studies', id: study.state.id }, (event) => this.#onEvent(event), signal);
  }

  /** @param {boolean} isFollowing */
  setFollowing(isFollowing) {
    this.isFollowing = this.#isBehind = isFollowing;
    this.#study.onChange();
  }

  /** @param {StreamEvent} event */
  #onEvent(event) {
    if ('online' in event) this.isOnline = event.online;
    if ('study' in event) this.isGone = event.study.gone;
    if ('study' in event && !this.isGone) {
      const { shown } = event.study;
      if (this.#event) this.#isBehind ||= this.#event.shown !== shown;
      else if (!this.#isBehind && shown !== null && shown !== this.#study.key)
        this.isFollowing = false;
      this.#event = event.study;
      this.#study.state.title = event.study.title;
    }
    this.#study.onChange();
  }

  /** Does whatever the latest event or step calls for. */
  update() {
    const study = this.#study;
    if (this.isGone || this.#signal.aborted) return;
    if (study.state.yours) this.#sendShownKey();
    if (!this.#event) return;
    // The answers to this tab's own edits bring the tree with them.
    if (this.#event.stamp > study.state.stamp) return void (study.isSaved && this.#refresh());
    const node = this.isFollowing && this.#isBehind ? study.tree.find(this.#event.shown ?? -1) : -1;
    this.#isBehind = false;
    if (node >= 0) study.jumpTo(node);
  }

  async #refresh() {
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    const { stamp } = this.#study.state;
    await this.#study.refresh().catch(this.#study.showError);
    this.#isRefreshing = false;
    if (this.#study.state.stamp !== stamp) this.update();
  }

  /** Tells the server which node the owner is at, one request at a time. */
  async #sendShownKey() {
    const { key, token, state } = this.#study;
    if (this.#sent.isSending || this.#sent.key === key) return;
    this.#sent = { key, isSending: true };
    const isWanted = () => !this.#signal.aborted;
    // Nothing is lost if this fails, and the study says so if the connection is lost.
    const options = { body: { key }, token };
    await apiUntilAnswered(`studies/${state.id}/show`, options, () => {}, isWanted).catch(() => {});
    this.#sent.isSending = false;
    this.update();
  }
}
