// The table's sounds, made as they are needed. Cards are shaped noise, and only the rare accents have a pitch.
const noises = new WeakMap();

/** No two cards sound quite alike. */
const varied = (value) => value * (0.9 + Math.random() * 0.2);

function noiseOf(context) {
  if (!noises.has(context)) {
    const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    buffer.copyToChannel(new Float32Array(buffer.length).map(() => Math.random() * 2 - 1), 0);
    noises.set(context, buffer);
  }
  return noises.get(context);
}

/** The things that make a sound. Times are in seconds from now, and pitches in hertz. */
function instruments(context) {
  const now = context.currentTime + 0.01;

  function shaped(source, output, at, rise, fall, level) {
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, now + at);
    volume.gain.linearRampToValueAtTime(level, now + at + rise);
    volume.gain.exponentialRampToValueAtTime(level / 500, now + at + rise + fall);
    output.connect(volume).connect(context.destination);
    source.start(now + at, Math.random() / 2); // somewhere else in the noise each time
    source.stop(now + at + rise + fall);
  }

  function noise(at, rise, fall, level, pitch, { glide = 1, Q = 0.9 } = {}) {
    const source = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
    const band = new BiquadFilterNode(context, { type: "bandpass", Q });
    const centre = varied(pitch);
    band.frequency.setValueAtTime(centre, now + at);
    band.frequency.exponentialRampToValueAtTime(centre * glide, now + at + rise + fall);
    const softened = source.connect(band).connect(new BiquadFilterNode(context, { frequency: 7500 }));
    shaped(source, softened, at, rise, fall, varied(level));
  }

  function bell(at, pitch, fall, level) {
    for (const [overtone, share] of [[1, 1], [2, 0.3], [4.2, 0.08]]) {
      const source = new OscillatorNode(context, { frequency: pitch * overtone });
      shaped(source, source, at, 0.006, fall / overtone, level * share);
    }
  }

  const slide = (at, length, level) => noise(at, length * 0.6, length, level, 3400, { glide: 0.5 });
  const flick = (at, level) => noise(at, 0.002, 0.045, level, 2900, { glide: 0.7 });
  const knock = (at, level) => noise(at, 0.003, 0.11, level * 4, 230, { Q: 1.4 });
  const chime = (at, step, fall, level, pitches) => pitches.forEach((pitch, index) => bell(at + index * step, pitch, fall, level));
  return { slide, flick, knock, chime };
}

const times = (count, sound) => Array.from({ length: count }, (_, index) => sound(index));

/** By the kind of event. `flight` is how long a card takes to cross the table. */
const SOUNDS = {
  played({ slide, flick, knock }, flight) {
    const lands = 0.03 + flight * 0.45;
    slide(0, lands, 0.035);
    flick(lands, 0.42);
    knock(lands, 0.3);
  },
  chosen: ({ flick }) => flick(0, 0.16),
  dealt: ({ flick, knock }) => times(13, (index) => (flick(index * 0.052, 0.22), knock(index * 0.052 + 0.012, 0.07))),
  passed: ({ slide }) => times(3, (index) => slide(index * 0.06, 0.13, 0.08)),
  undone: ({ slide }) => slide(0, 0.15, 0.09),
  gathered({ slide, flick, knock }, flight) {
    slide(0, 0.1 + flight * 0.5, 0.09);
    times(3, (index) => flick(0.1 + flight * 0.6 + index * 0.022, 0.09));
    knock(0.14 + flight * 0.6, 0.12);
  },
  refused: ({ knock }) => times(2, (index) => knock(index * 0.11, 0.4)),
  broken: ({ chime }, flight) => chime(flight * 0.6, 0.09, 0.9, 0.035, [1319, 988]),
  queen: ({ chime }, flight) => chime(flight * 0.6, 0.02, 1.3, 0.04, [220, 262, 311]),
  moon({ chime }) {
    chime(0.3, 0, 3, 0.03, [220, 330]);
    chime(0.4, 0.13, 2.4, 0.04, [440, 554, 659, 831, 988, 1109, 1319, 1661]);
  },
  win: ({ chime }) => chime(0.3, 0.11, 1.8, 0.05, [523, 659, 784, 1047]),
  loss: ({ chime }) => chime(0.3, 0.24, 1.4, 0.035, [392, 330]),
};

export const KINDS = Object.keys(SOUNDS);

export const play = (context, kind, flight) => void SOUNDS[kind]?.(instruments(context), flight);
