import { Card, type Seat } from '../../index.js';
import type { AnyDefinition } from '../types/definition.js';
import { blame } from '../mistakes.js';
import { checkTeams } from './check-definition.js';
import type { MoveSpec } from './move-spec.js';
import type { AnyView } from '../types/json.js';
import { mapZones, type ZoneMap } from './zone-map.js';
import { Pack } from './pack.js';

/** What a game is played under. */
export interface Conditions {
  players: number;
  options: object;
  rulesVersion: number;
}

/** All that is fixed once a game has its conditions. Games that agree on those share one. */
export interface Setting extends Conditions {
  definition: AnyDefinition;
  moves: ReadonlyMap<string, MoveSpec>;
  /** Whether any move does, so that a list of moves may be long. */
  choosesSeveralCards: boolean;
  hasLastResort: boolean;
  hasOutOfTurn: boolean;
  zoneMap: ZoneMap;
  pack: Pack;
  /** Every seat, from 0. */
  seats: readonly Seat[];
  teams: AnyDefinition['teams'];
}

/** Gives the function that finds the setting for some conditions, and makes it the first time. */
export function settingsOf(
  definition: AnyDefinition,
  moves: Setting['moves'],
): (conditions: Omit<Conditions, 'rulesVersion'> & Partial<Conditions>) => Setting {
  const byOptions = new WeakMap<object, Setting[]>();
  return ({ players, options, rulesVersion = definition.version ?? 1 }) => {
    const made = byOptions.get(options) ?? [];
    const found = made.find(
      (other) => other.players === players && other.rulesVersion === rulesVersion,
    );
    if (found) return found;

    const conditions = { players, options, rulesVersion };
    const zoneMap = mapZones(definition.zones, players);
    const setting = {
      ...conditions,
      definition,
      moves,
      choosesSeveralCards: [...moves.values()].some((spec) => !spec.shared),
      hasLastResort: [...moves.values()].some((spec) => spec.isLastResort),
      hasOutOfTurn: [...moves.values()].some((spec) => spec.isOutOfTurn),
      zoneMap,
      pack: packOf(definition, conditions),
      seats: Array.from({ length: players }, (_, seat) => seat),
      teams: teamsOf(definition, conditions),
    };
    byOptions.set(options, [...made, setting]);
    return setting;
  };
}

/** The setting of the game that a view is from. */
export const settingOfView = (
  settingFor: ReturnType<typeof settingsOf>,
  { totals, options, rulesVersion }: AnyView,
): Setting => settingFor({ players: totals.length, options, rulesVersion });

function packOf(definition: AnyDefinition, conditions: Conditions): Pack {
  try {
    return new Pack(definition.deck ? definition.deck(conditions) : Card.all);
  } catch (error) {
    throw blame(definition.id, 'deck', error);
  }
}

function teamsOf(definition: AnyDefinition, { players, options }: Conditions): Setting['teams'] {
  if (!definition.teamsFor) return definition.teams;
  try {
    const teams = definition.teamsFor({ players, options });
    checkTeams(teams, players);
    return teams;
  } catch (error) {
    throw blame(definition.id, 'teamsFor', error);
  }
}
