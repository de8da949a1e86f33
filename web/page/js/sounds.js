// The page's sounds, which are synthesised and so need no files.

import { settings } from "./settings.js";

/** @import { Happening } from "#app" */

/**
 * A tone that glides from one pitch to another as it fades. Pitches are in hertz, and times in
 * seconds. A note of noise has its pitch as the upper limit of what is heard.
 * @typedef {object} Note
 * @property {number} pitch
 * @property {number} length
 * @property {number} [endPitch]
 * @property {number} [delay]
 * @property {number} [loudness] From 0 to 1.
 * @property {boolean} [isNoise]
 */

/** @typedef {Happening | "opened_area" | "solved" | "missed"} Sound */

const USUAL_LOUDNESS = 0.12;

/** @type {(pitches: number[], gap: number, delay?: number) => Note[]} */
const tune = (pitches, gap, delay = 0) =>
  pitches.map((pitch, index) => ({ pitch, length: 0.3, delay: delay + index * gap }));

/** @type {Partial<Record<Sound, Note[]>>} */
const NOTES = {
  opened: [{ pitch: 620, endPitch: 420, length: 0.05 }],
  opened_area: [{ pitch: 380, endPitch: 900, length: 0.16 }],
  flagged: [{ pitch: 760, endPitch: 1150, length: 0.07 }],
  unflagged: [{ pitch: 900, endPitch: 560, length: 0.07 }],
  questioned: [{ pitch: 660, endPitch: 780, length: 0.07 }],
  exploded: [
    { pitch: 2400, endPitch: 90, length: 0.7, loudness: 0.35, isNoise: true },
    { pitch: 130, endPitch: 35, length: 0.45, loudness: 0.35 },
  ],
  slid: [{ pitch: 2200, endPitch: 400, length: 0.14, isNoise: true }],
  placed: [{ pitch: 340, endPitch: 210, length: 0.08, loudness: 0.2 }],
  shuffled: [0, 0.06, 0.12, 0.18].map((delay) => ({
    pitch: 4000,
    length: 0.05,
    delay,
    isNoise: true,
  })),
  dealt: [{ pitch: 5000, endPitch: 1500, length: 0.07, isNoise: true }],
  undone: [{ pitch: 440, endPitch: 300, length: 0.08 }],
  won: tune([523, 659, 784, 1047], 0.09),
  new_record: tune([1047, 1319, 1568, 2093], 0.08, 0.45),
  lost: tune([294, 220], 0.16, 0.1),
  drawn: tune([392, 392], 0.14),
  solved: tune([659, 988], 0.08),
  missed: tune([262, 196], 0.1),
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;

/** @param {Sound} sound */
export function playSound(sound) {
  // Notes that were scheduled while the audio is suspended would all sound at once when it resumes.
  if (!settings?.sounds || audio?.state !== "running") return;
  for (const note of NOTES[sound] ?? []) playNote(audio, note);
}

/**
 * @param {AudioContext} audio
 * @param {Note} note
 */
function playNote(audio, { pitch, endPitch, length, delay = 0, loudness, isNoise }) {
  const start = audio.currentTime + delay;
  const end = start + length;
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(loudness ?? USUAL_LOUDNESS, start);
  fade.gain.exponentialRampToValueAtTime(0.001, end);

  const source = isNoise
    ? new AudioBufferSourceNode(audio, { buffer: (noise ??= makeNoise(audio)) })
    : new OscillatorNode(audio, { type: "triangle" });
  const tuned = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio);
  if (tuned !== source) source.connect(tuned);
  tuned.frequency.setValueAtTime(pitch, start);
  tuned.frequency.exponentialRampToValueAtTime(endPitch ?? pitch, end);
  tuned.connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** @param {AudioContext} audio */
function makeNoise(audio) {
  const second = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  const samples = Float32Array.from({ length: second.length }, () => 2 * Math.random() - 1);
  second.copyToChannel(samples, 0);
  return second;
}

/** A browser lets audio start only during a click, the end of a touch, or a key press. */
function wakeAudio() {
  if (!settings?.sounds) return;
  audio ??= new AudioContext();
  // If the audio cannot be resumed, the game is only silent.
  if (audio.state !== "running") audio.resume().catch(() => {});
}

for (const type of ["mousedown", "touchend", "keydown"]) addEventListener(type, wakeAudio, true);
