// Copies and freezes views, sparing the lists that a module has frozen.
//
// A list that grows all game long, such as a match's score sheet, would make each view cost more than the last. A module
// avoids that by freezing the list at every level, and making it a field of the view itself. Then all views share it.
import { copyJson, isPlainObject, toFrozen } from './json.js';

/** As `copyJson`, but a field that is a frozen list is shared. Any part of the copy that is frozen is so at every level. */
export function copyView<View>(view: View): View {
  if (!isPlainObject(view) || typeof view.toJSON === 'function') return copyJson(view);
  const copy: Record<string, unknown> = { ...view };
  for (const key in copy) {
    const field = copy[key];
    if (field === undefined) Reflect.deleteProperty(copy, key);
    else
      copy[key] =
        Array.isArray(field) && Object.isFrozen(field) ? toFrozen(field) : copyJson(field);
  }
  return copy as View;
}

/** Freezes what `copyView` gave at every level, without walking the parts that are shared. */
export function freezeView<View>(view: View): View {
  // `isFrozen` is also true of all that is not an object.
  if (!Object.isFrozen(view)) Object.values(Object.freeze(view) as object).forEach(freezeView);
  return view;
}
