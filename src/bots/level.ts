/** How well a bot plays. */
export type Level = 'easy' | 'normal' | 'strong';

export const LEVELS: readonly Level[] = ['easy', 'normal', 'strong'];
