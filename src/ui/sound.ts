export type SoundName = 'deal' | 'play' | 'shuffle' | 'turn' | 'refusal' | 'win';

/** Plays a sound. `count` is how many cards are dealt. */
export const playSound: (name: SoundName, count?: number) => void = () => {};
