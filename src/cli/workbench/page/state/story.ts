// What the author has played, whichever rules it is played under. The tab keeps it over a reload.
import { sameJson } from '../../../../engine/json.js';
import { decodeSave } from '../../../../engine/saves/save-text.js';
import { nearestPlayers } from '../../../../engine/setting-up/usual.js';
import type { GameTypes, Rules, SavedGame } from '../../../../index.js';
import type { Project } from '../../messages.js';
import type { MoveRecord, Setup } from './line.js';

export interface Branch {
  setup: Setup;
  moves: MoveRecord[];
}

export interface Story extends Branch {
  /** After how many moves the author wants to be. The rules may stop the game before that. */
  cursor: number;
  /** The lines that were left for this one, from the latest. */
  branches: Branch[];
}

const MOST_BRANCHES = 20;

export const newSeed = (): string => crypto.randomUUID().slice(0, 6);

export function firstStory(
  rules: Rules<GameTypes>,
  { save, players, options, seed }: Project['start'],
): Story {
  if (save === undefined) {
    const setup = {
      players: players ?? nearestPlayers(rules),
      options,
      seed: seed ?? newSeed(),
    };
    return { setup, moves: [], cursor: 0, branches: [] };
  }
  const { moves, givenOptions, ...saved } = decodeSave(save) as SavedGame;
  const given = givenOptions === undefined ? saved.options : (JSON.parse(givenOptions) as object);
  const setup = {
    players: saved.players,
    options: given,
    seed: saved.seed,
    position: saved.position,
  };
  return { setup, moves, cursor: moves.length, branches: [] };
}

/** Goes to the end of another line, and keeps the present one to come back to. */
export function turnTo(story: Story, branch: Branch): Story {
  const { setup, moves, branches } = story;
  const others = branches.filter((other) => other !== branch);
  const left = moves.length > 0 ? [{ setup, moves }] : [];
  return {
    ...branch,
    cursor: branch.moves.length,
    branches: [...left, ...others].slice(0, MOST_BRANCHES),
  };
}

/** A move that was made after so many others. In the past it begins a branch, unless it is the one that was made there before. */
export function withMove(story: Story, index: number, record: MoveRecord): Story {
  const next = story.moves[index];
  if (next && sameJson([next.seat, next.move], [record.seat, record.move]))
    return { ...story, cursor: index + 1 };
  const moves = [...story.moves.slice(0, index), record];
  return next
    ? turnTo(story, { setup: story.setup, moves })
    : { ...story, moves, cursor: moves.length };
}

const KEY = 'cardtable:workbench';

export function keptStory(owner: string): Story | undefined {
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as {
    owner: string;
    story: Story;
  } | null;
  return kept?.owner === owner ? kept.story : undefined;
}

export const keepStory = (owner: string, story: Story): void =>
  sessionStorage.setItem(KEY, JSON.stringify({ owner, story }));
