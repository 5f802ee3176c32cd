// A teacher's set of problems as a pupil sees it: #/set/ID, and one problem as #/set/ID/NUMBER.
import { badgeLink, exercisePage } from '../learn/exercise-page.js';
import { sendAnswer, sendStoredAnswers } from '../problems/answers.js';
import { taskText } from '../problems/goal-text.js';
import { ownSecret, pupilName, secretOf, setPupil } from '../problems/pupil.js';
import { teacherPage } from '../problems/teacher.js';
import { api, codeOf } from '../shared/api.js';
import { backend } from '../shared/backend.js';
import {
  div,
  html,
  intro,
  labelled,
  link,
  setChildren,
  setText,
  titledPage,
} from '../shared/dom.js';
import { ErrorLine } from '../shared/errors.js';
import { pause } from '../shared/pause.js';
import { load, loadOwned, storeOwned } from '../shared/storage.js';
import { sentence } from '../shared/wording.js';

const CHECK_PATIENCE = 1000; // before the page says that it is waiting

/** What the next screen has to say about the one that it replaces. */
let notice = '';

/** @param {string} id @param {string} pupil a secret @param {string} [token] @returns {Promise<ProblemSet>} */
const setFor = (id, pupil, token) =>
  api(`sets/${encodeURIComponent(id)}?${new URLSearchParams({ pupil })}`, {
    token,
  });

/** @param {ProblemSet} set @param {number} index */
const hrefOf = ({ id, problems }, index) => `#/set/${id}/${problems[index].number}`;

/** @param {ProblemSet} set @param {string} message @returns {Page} */
function pupilPage(set, message) {
  const name = html('input', {
    value: pupilName(),
    maxlength: 40,
    required: true,
    pattern: '.*\\S.*',
  });
  const progress = intro();
  const badges = div('badges');
  const begin = html('button', { class: 'primary' });
  function draw() {
    const { problems } = set;
    const solved = problems.filter(({ solved }) => solved).length;
    setText(
      progress,
      problems.length
        ? `You have solved ${solved} of ${problems.length}.`
        : 'There are no problems here yet.',
    );
    const links = problems.map(({ solved }, i) =>
      badgeLink(`Problem ${i + 1}`, i + 1, hrefOf(set, i), solved),
    );
    setChildren(badges, ...links);
    setText(begin, solved ? 'Continue' : 'Begin');
    begin.hidden = solved === problems.length;
  }
  // Another name is another pupil, with results of their own.
  let secret = secretOf(name.value);
  name.oninput = async () => {
    if (secret === (secret = secretOf(name.value))) return;
    set = { ...set, problems: set.problems.map((problem) => ({ ...problem, solved: false })) };
    draw();
    const wanted = secret;
    const theirs = wanted && (await setFor(set.id, wanted).catch(() => null));
    if (theirs && wanted === secret) ((set = theirs), draw());
  };
  badges.onclick = (event) =>
    name.reportValidity() ? setPupil(name.value) : event.preventDefault();
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    setPupil(name.value);
    const open = set.problems.findIndex(({ solved }) => !solved);
    if (set.problems.length) location.assign(hrefOf(set, Math.max(0, open)));
  };
  draw();
  const content = html(
    'form',
    { class: 'page slim card stack', onsubmit },
    html('h1', {}, set.title || 'Problems'),
    message && html('p', { class: 'note' }, message),
    progress,
    labelled(
      'Your name',
      name,
      `${backend.isLocal ? 'It is kept' : 'The teacher sees it,'} with what you have solved. If it is not yours, type your own`,
    ),
    badges,
    begin,
  );
  return { title: set.title || 'Problems', content };
}

/** @param {ProblemSet} set @param {number} index @param {string} message @param {AbortSignal} signal */
async function problemPage(set, index, message, signal) {
  const problem = set.problems[index].number;
  const checked = await api(`sets/${set.id}/check`, { body: { problem }, signal });
  const { goal, best, flaw, comment, layout, stamp, ...markup } = checked;
  const name = pupilName();
  const solver = set.yours
    ? backend.isLocal && { pupil: ownSecret() }
    : { pupil: secretOf(name), name };
  const body = { problem, stamp, ...solver };
  /** @type {Question} */
  const question = await api(`sets/${set.id}/try`, { body, signal });
  /** @type {import('../learn/exercise.js').Task['grade']} */
  const grade = (moves, answer, onDelay, stopping) =>
    sendAnswer(set.id, { ...body, moves: moves.join(' '), answer }, onDelay, stopping).catch(
      (error) => {
        if (/^(stale|no-problem)$/.test(codeOf(error)) && !signal.aborted) {
          const what = codeOf(error) === 'stale' ? 'changed this' : 'removed that';
          notice = `${set.yours ? 'You have' : 'The teacher has'} ${what} problem, so your answer was not counted.`;
          dispatchEvent(new HashChangeEvent('hashchange'));
        }
        throw error;
      },
    );
  /** @type {import('../learn/exercise.js').Task['askWhy']} */
  const askWhy = (moves, answer, stopping) =>
    api(`sets/${set.id}/try`, {
      body: { problem, stamp, moves: moves.join(' '), answer, why: true },
      signal: stopping,
    });
  const note = /^(ko|seki)$/.test(best) ? ` A ${best} is the best there is.` : '';
  const ban = question.position.ko
    ? ` The ko at ${question.position.ko} cannot be retaken at once.`
    : '';
  const links = [
    !set.yours &&
      html('a', { href: `#/set/${set.id}`, class: 'pupil' }, 'Not ', html('bdi', {}, name), '?'),
    link(`#/set/${set.id}`, 'All problems'),
  ];
  return exercisePage(
    `Problem ${index + 1}`,
    links,
    [message, comment, flaw && `${sentence(flaw)} So no mistake is counted here.`].filter(Boolean),
    taskText(goal, question.position.to_play) + note + ban,
    {
      question,
      layout,
      markup,
      grade,
      askWhy,
      signal,
      isForTeacher: !set.yours,
      mayPass: /no move is needed/.test(flaw ?? ''),
      nextLinks: [
        set.problems[index + 1] ? ['Next', hrefOf(set, index + 1)] : ['Done', `#/set/${set.id}`],
      ],
    },
  );
}

/** The problem's page; or until the solver has checked the problem, one that offers to stop it.
 * @param {ProblemSet} set @param {Promise<Page>} loading @returns {Promise<Page>} */
async function whileChecking(set, loading) {
  const ready = await Promise.race([loading, pause(CHECK_PATIENCE)]);
  if (ready) return ready;
  const errorLine = new ErrorLine();
  const status = html('p', { role: 'status' }, 'The solver is checking this problem.');
  const leave = link(`#/set/${set.id}`, 'Stop', 'button');
  const page = titledPage(set.title || 'Problems', 'slim card', status, errorLine.element, leave);
  loading.then(
    ({ content }) => page.content.replaceWith(content),
    (error) => (status.remove(), errorLine.show(error), setText(leave, 'All problems')),
  );
  return page;
}

/** @type {ScreenMaker} */
export async function setScreen([id, number, key], signal) {
  const token =
    (number === 'key' && encodeURIComponent(key)) ||
    loadOwned('set', id)?.token ||
    load('host', '');
  const message = notice || (await sendStoredAnswers(id));
  notice = '';
  const set = await setFor(
    id,
    backend.isLocal && token ? ownSecret() : secretOf(pupilName()),
    token,
  );
  if (set.yours && number === 'key') storeOwned('set', { id, token, title: set.title });
  const index = set.problems.findIndex((problem) => `${problem.number}` === number);
  if (index >= 0 && (set.yours || pupilName())) {
    const loading = problemPage(set, index, message, signal);
    return set.problems[index].checked ? loading : whileChecking(set, loading);
  }
  if (number) history.replaceState(null, '', `#/set/${id}`); // a pupil's name comes first
  return set.yours ? teacherPage(set, token, signal) : pupilPage(set, message);
}
