// "This device": how safe the user's things are here, and which network the computer thinks with.
import { api } from '../../../web/shared/api.js';
import { showDialog } from '../../../web/shared/dialog.js';
import { button, div, html, paragraph, setChildren } from '../../../web/shared/dom.js';
import { ErrorLine } from '../../../web/shared/errors.js';
import { filePicker } from '../../../web/shared/files.js';
import { backUpButton } from './device.js';

/** KataGo's networks of 18 blocks have 100 MB. A worker needs about ten times a file's size. */
const LARGEST_NETWORK = 120 << 20;

/** @typedef {{network: (NetworkFacts & {isStored: boolean}) | null, failure?: string}} NetworkAnswer */

/** @param {number} bytes */
const megabytes = (bytes) => `${Math.ceil(bytes / 2 ** 20)} MB`;

async function storageText() {
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  const safety = isPersistent
    ? 'The browser has promised to keep them, until you clear this site’s data.'
    : 'The browser may delete them when it is short of room, or after a week without a visit. ' +
      'That is less likely once tengen is on your home screen.';
  return `Your games and studies are in this browser, and nowhere else. ${safety}`;
}

/** @param {{bytes: number}[]} collections */
function collectionsText(collections) {
  const size = megabytes(collections.reduce((sum, { bytes }) => sum + bytes, 0));
  return collections.length === 1
    ? `This browser also holds a collection of ${size}. A backup leaves that out, so keep its files.`
    : `This browser also holds ${collections.length} collections, of ${size} in all. ` +
        'A backup leaves them out, so keep their files.';
}

/** @param {NetworkAnswer} answer @returns {Child[]} */
function networkText({ network, failure }) {
  if (!network)
    return [
      'The computer thinks with its built-in network. KataGo’s of 10 blocks or more judge ' +
        'better, and are slower. On a phone, take one of 10.',
    ];
  return [
    'The computer thinks with ',
    html('bdi', {}, network.name),
    `: ${network.blocks} blocks of ${network.channels} channels, `,
    `${megabytes(network.memory)} in memory. `,
    !network.isStored && `${failure ?? ''} It is not stored, so it lasts only as long as this tab.`,
  ];
}

/** @param {Blob} file */
function checkSize(file) {
  if (!file.size) throw new Error('this file is empty');
  if (file.size <= LARGEST_NETWORK) return file;
  throw new Error(
    `this file is ${megabytes(file.size)}, and the most for a network here is ` +
      megabytes(LARGEST_NETWORK),
  );
}

/** @param {NetworkAnswer} current */
function networkSection(current) {
  const words = html('p', { role: 'status' });
  const errorLine = new ErrorLine();
  const useBuiltIn = button('Use the built-in one', () => change(() => new Blob()));
  /** @param {() => Blob} fileOf */
  async function change(fileOf) {
    errorLine.show('');
    setChildren(words, 'Loading the network…');
    try {
      current = await api('network', { body: fileOf(), once: true });
    } catch (error) {
      errorLine.show(error);
    }
    draw();
  }
  function draw() {
    setChildren(words, ...networkText(current));
    useBuiltIn.hidden = !current.network;
  }
  draw();
  const picker = filePicker('Load a network', ([file]) => change(() => checkSize(file)));
  return [words, errorLine.element, div('buttons', picker, useBuiltIn)];
}

export async function showDeviceDialog() {
  const [storage, network, { collections = [] }] = await Promise.all([
    storageText(),
    api('network'),
    api('collections', { once: true }).catch(() => ({})),
  ]);
  showDialog(
    'This device',
    paragraph(storage),
    collections.length > 0 && paragraph(collectionsText(collections)),
    div('buttons', backUpButton()),
    ...networkSection(network),
  );
}
