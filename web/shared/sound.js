// Synthesised sounds. A stone's is a burst of noise and three damped tones.
import { load } from './storage.js';

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sound only once it has been touched.
for (const type of ['pointerup', 'keydown']) {
  addEventListener(type, () => {
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => {});
  });
}

/**
 * @param {(t: number) => number} wave the sample at a time in seconds
 * @param {number} length @param {number} [delay]
 */
function sound(wave, length, delay = 0) {
  if (audio?.state !== 'running' || !load('sound', true)) return;
  const rate = audio.sampleRate;
  const buffer = audio.createBuffer(1, Math.ceil(rate * length), rate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, (_, i) => wave(i / rate)),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(audio.currentTime + delay);
}

/** @param {number} t @param {number} pitch @param {number} damping */
const ring = (t, pitch, damping) => Math.sin(2 * Math.PI * pitch * t) * Math.exp(-t * damping);

/** @param {number} pitch @param {number} loudness @returns {(t: number) => number} */
const knock = (pitch, loudness) => (t) =>
  loudness *
  ((Math.random() - 0.5) * Math.exp(-t * 450) +
    0.5 * ring(t, pitch, 150) +
    0.3 * ring(t, pitch * 2.3, 220) +
    0.3 * ring(t, pitch / 3, 70));

/** @param {Move} move */
export function soundMove({ point, captured, lost }) {
  if (point === 'pass') return sound((t) => 0.12 * ring(t, 520, 12), 0.5);
  sound(knock(1100 + Math.random() * 200, 0.45), 0.1);
  for (let i = 0; i < Math.min(captured + lost, 5); i++)
    sound(knock(2200 + Math.random() * 900, 0.15), 0.08, 0.2 + i * 0.06);
}

export function soundChime() {
  [523, 784].forEach((pitch, i) => sound((t) => 0.1 * ring(t, pitch, 7), 0.8, i * 0.12));
}

export const soundTick = () => sound((t) => 0.1 * ring(t, 1320, 60), 0.1);
