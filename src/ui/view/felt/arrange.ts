// Measures the page for the geometry, which knows nothing of it.
import type { Seat } from '../../../index.js';
import { Arranger } from '../../geometry/arranger.js';
import type { Felt, NamedLayout } from '../../geometry/felt.js';
import { measureIn, type Measure } from '../../geometry/text.js';
import type { Stage } from '../stage.js';

/** Says where everything lies on the felt as it is now. */
export type Arrange = (layout: NamedLayout, bottom: Seat, hasSheet: boolean) => Felt;

/** It starts anew when the table gets another size, font or language. */
export function arrangerOn(stage: Stage): Arrange {
  let inPlay: Arranger, withSheet: Arranger | undefined, measure: Measure;
  let madeFor = '';
  return (layout, bottom, hasSheet) => {
    const size = stage.measure();
    const { frame } = stage;
    const { fontFamily, width, height } = getComputedStyle(frame);
    const now = [width, height, fontFamily, document.fonts?.status, frame.lang, bottom].join();
    if (now !== madeFor)
      [madeFor, inPlay, withSheet, measure] = [
        now,
        new Arranger(),
        undefined,
        measureIn(fontFamily),
      ];
    // What was learnt in play lasts from round to round, and each score sheet has a layout of its own.
    withSheet = hasSheet ? (withSheet ?? new Arranger()) : undefined;
    return (withSheet ?? inPlay).arrange(layout, { ...size, bottom, hasSheet, measure });
  };
}
