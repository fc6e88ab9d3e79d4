// What Python hands to a script that has no page to hold its data. See `script_with` in bundle.py.

/** @returns {any} */
export function given() {
  // @ts-expect-error The bundler declares it, round the whole script.
  return GIVEN;
}
