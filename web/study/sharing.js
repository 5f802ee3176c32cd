// A shared study is live: everyone sees each edit, and viewers can follow the owner from node to node.
import { askUntilAnswered } from '../shared/api.js';
import { follow } from '../shared/live.js';

export class Sharing {
  isOnline = true;
  isGone = false;
  /** Until the viewer takes a step of their own, or from the start if the link is to another node. */
  isFollowing;
  /** The latest that the server has said. @type {StudyNews | null} */
  #news = null;
  /** Whether the owner's node is still to be gone to. */
  #isBehind;
  #isRefreshing = false;
  /** The owner's key that the server has, and whether a newer one is on its way. */
  #told = { key: -1, isSending: false };
  #study;
  #signal;

  /** @param {import('./study.js').Study} study @param {AbortSignal} signal
   * @param {boolean} hasPlace whether the link names a node, which is then the first to be shown */
  constructor(study, signal, hasPlace) {
    this.#study = study;
    this.#signal = signal;
    this.isFollowing = !study.state.yours;
    this.#isBehind = !hasPlace;
    study.onStep = () => (this.isFollowing = false);
    follow({ kind: 'studies', id: study.state.id }, (news) => this.#hear(news), signal);
  }

  /** @param {boolean} isFollowing */
  setFollowing(isFollowing) {
    this.isFollowing = this.#isBehind = isFollowing;
    this.#study.onChange();
  }

  /** @param {News} news */
  #hear(news) {
    if ('online' in news) this.isOnline = news.online;
    if ('study' in news) this.isGone = news.study.gone;
    if ('study' in news && !this.isGone) {
      const { shown } = news.study;
      if (this.#news) this.#isBehind ||= this.#news.shown !== shown;
      else if (!this.#isBehind && shown !== null && shown !== this.#study.key)
        this.isFollowing = false;
      this.#news = news.study;
      this.#study.state.title = news.study.title;
    }
    this.#study.onChange();
  }

  /** Does whatever the latest news or step calls for. */
  update() {
    const study = this.#study;
    if (this.isGone || this.#signal.aborted) return;
    if (study.state.yours) this.#tell();
    if (!this.#news) return;
    // The answers to this tab's own edits bring the tree with them.
    if (this.#news.stamp > study.state.stamp) return void (study.isSaved && this.#refresh());
    const node = this.isFollowing && this.#isBehind ? study.tree.find(this.#news.shown ?? -1) : -1;
    this.#isBehind = false;
    if (node >= 0) study.lead(node);
  }

  async #refresh() {
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    const { stamp } = this.#study.state;
    await this.#study.refresh().catch(this.#study.complain);
    this.#isRefreshing = false;
    if (this.#study.state.stamp !== stamp) this.update();
  }

  /** One request at a time, with the latest key. */
  async #tell() {
    const { key, token, state } = this.#study;
    if (this.#told.isSending || this.#told.key === key) return;
    this.#told = { key, isSending: true };
    const isWanted = () => !this.#signal.aborted;
    // Nothing is lost if this fails, and the study says so if the line is cut.
    await askUntilAnswered(
      `studies/${state.id}/show`,
      { body: { key }, token },
      () => {},
      isWanted,
    ).catch(() => {});
    this.#told.isSending = false;
    this.update();
  }
}
