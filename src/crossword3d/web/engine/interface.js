// The kernel's constants and structs, as kernel/crossword3d.h declares them.
import declared from "../../data/kernel.json" with { type: "json" };

export const XW = declared.constants;

const ARRAYS = { double: Float64Array, int32_t: Int32Array, uint16_t: Uint16Array };

/** @template {keyof typeof declared.structs} Name */
export class Struct {
  /** @param {Name} name */
  constructor(name) {
    const { type, fields } = declared.structs[name];
    this.Kind = ARRAYS[/** @type {keyof ARRAYS} */ (type)];
    /** @type {[string, number][]} */
    this.fields = Object.entries(fields);
    this.length = this.fields.reduce((sum, [, count]) => sum + count, 0);
    this.size = this.length * this.Kind.BYTES_PER_ELEMENT;
  }

  /** An array is padded with zeros. @param {Record<string, number | number[] | undefined>} values */
  pack(values, absent = 0) {
    const padded = this.fields.flatMap(([name, count]) =>
      [values[name] ?? absent, Array(count).fill(0)].flat().slice(0, count),
    );
    return new this.Kind(padded);
  }

  /**
   * @param {import("./kernel.js").Kernel} kernel @param {number} address
   * @returns {Record<keyof (typeof declared.structs)[Name]["fields"], any>}
   */
  read(kernel, address) {
    const values = kernel.get(this.Kind, address, this.length);
    const pairs = this.fields.map(([name, count]) => [
      name,
      count > 1 ? values.splice(0, count) : values.shift(),
    ]);
    return Object.fromEntries(pairs);
  }
}
