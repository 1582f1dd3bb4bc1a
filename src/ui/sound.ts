// The table's sounds. A card is a burst of filtered noise, and a signal is a few soft notes.

/** What the table can sound. */
export type SoundName = 'deal' | 'play' | 'shuffle' | 'turn' | 'refusal' | 'win';

/** The start and the length are in seconds, and the pitch in hertz. */
type Voice = [kind: 'noise' | 'note', start: number, length: number, pitch: number, volume: number];

/** A sound that would come later than this, in milliseconds, no longer belongs to what is on screen. */
const TOO_LATE = 300;

/** Cards that follow each other, no two in a row quite alike. */
const flicks = (count: number, gap: number, length: number, volume: number): Voice[] =>
  Array.from({ length: count }, (_, index) => [
    'noise',
    index * gap,
    length,
    2400 + 500 * Math.sin(index * 2.4),
    volume,
  ]);

const notes = (pitches: number[], gap: number, length: number): Voice[] =>
  pitches.map((pitch, index) => ['note', index * gap, length, pitch, 0.12]);

const SOUNDS: Record<SoundName, (count: number) => Voice[]> = {
  // More than a dozen cards would be a rattle that outlasts the deal.
  deal: (count) => flicks(Math.min(count, 12), 0.075, 0.1, 0.3),
  play: () => [
    ['noise', 0, 0.09, 1700, 0.45],
    ['note', 0.01, 0.07, 150, 0.12],
  ],
  shuffle: () => [...flicks(20, 0.024, 0.05, 0.22), ['noise', 0.55, 0.2, 1100, 0.35]],
  turn: () => notes([659, 880], 0.1, 0.45),
  refusal: () => notes([311, 233], 0.1, 0.2),
  win: () => notes([523, 659, 784, 1047, 1319], 0.11, 0.9),
};

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let isListening = false;

function noiseOf({ sampleRate }: AudioContext): AudioBuffer {
  const length = 2 ** 15;
  const buffer = new AudioBuffer({ length, sampleRate });
  const samples = crypto.getRandomValues(new Int8Array(length));
  buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 128));
  return buffer;
}

function schedule(audio: AudioContext, [kind, delay, length, frequency, volume]: Voice): void {
  const start = audio.currentTime + delay;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.008)
    .exponentialRampToValueAtTime(0.001, start + length);
  const isNote = kind === 'note';
  const source = isNote
    ? new OscillatorNode(audio, { type: 'triangle', frequency })
    : new AudioBufferSourceNode(audio, { buffer: (noise ??= noiseOf(audio)) });
  source
    .connect(
      new BiquadFilterNode(audio, isNote ? { frequency: 2000 } : { type: 'bandpass', frequency }),
    )
    .connect(envelope)
    .connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/** Gives the context once it runs, or nothing where there is no sound to be had. */
async function wake(): Promise<AudioContext | undefined> {
  try {
    context ??= new AudioContext();
    if (context.state !== 'running') await context.resume();
    return context;
  } catch {
    return undefined;
  }
}

/** Plays a sound, or nothing if the page has had no gesture yet. `count` is how many cards are dealt. */
export function playSound(name: SoundName, count = 1): void {
  if (!isListening) {
    isListening = true;
    // Safari starts sound only during a gesture, and again after each interruption.
    for (const type of ['click', 'pointerup'])
      addEventListener(type, ({ isTrusted }) => isTrusted && void wake(), true);
  }
  if (!context && !navigator.userActivation?.hasBeenActive) return;
  const asked = performance.now();
  void wake().then((audio) => {
    if (audio && performance.now() - asked < TOO_LATE)
      for (const voice of SOUNDS[name](count)) schedule(audio, voice);
  });
}
