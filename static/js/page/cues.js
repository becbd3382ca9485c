// Quiet sounds, made on the spot so that there is nothing to download, and short vibrations.
const NOTES = { place: [196], draw: [147], home: [523], win: [523, 659, 784, 1047] };
const BUZZES = { place: 8, draw: 5, home: 12, win: [20, 60, 20, 60, 40] };

let audio;
let tones = [];

function wake() {
  audio ??= new AudioContext();
  audio.resume();
}

function soundIsOn() {
  try {
    return JSON.parse(localStorage.getItem(SHARED.keys.settings)).sound === true;
  } catch {
    return Boolean(audio);
  }
}

function wakeIfWanted() {
  if (window.AudioContext && audio?.state !== "running" && soundIsOn()) {
    wake();
  }
}

// iOS lets sound start in a tap but never in a drag, so any tap, even a silent one, starts it.
for (const name of ["touchend", "click"]) {
  addEventListener(name, wakeIfWanted, true);
}

function chime(pitches, length) {
  wake();
  if (audio.state !== "running") {
    // Or every note held back so far would sound at once.
    for (const tone of tones) {
      tone.disconnect();
    }
  }
  tones = pitches.map((pitch, i) => {
    const start = audio.currentTime + i * 0.11;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.09, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
    return tone;
  });
}

export function cue(name, sound, haptics) {
  if (sound && window.AudioContext) {
    chime(NOTES[name], name === "place" || name === "draw" ? 0.07 : 0.35);
  }
  if (haptics) {
    navigator.vibrate?.(BUZZES[name]);
  }
}
