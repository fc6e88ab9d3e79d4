// The WebAssembly build of kernel/crossword3d.h, and the memory lent to it.

const PAGE = 65536;

export class Kernel {
  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.call = /** @type {Record<string, (...values: number[]) => number>} */ (
      /** @type {unknown} */ (exports)
    );
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    /** Memory is lent like a stack: setting this back frees all that was taken since. */
    this.next = this.memory.buffer.byteLength;
  }

  /** @param {Uint8Array} wasm */
  static async load(wasm) {
    return new Kernel((await WebAssembly.instantiate(wasm.slice())).instance);
  }

  /** @param {number} bytes */
  take(bytes) {
    const address = this.next;
    this.next += Math.ceil(bytes / 32) * 32;
    const lacking = this.next - this.memory.buffer.byteLength;
    if (lacking > 0) this.memory.grow(Math.ceil(lacking / PAGE));
    return address;
  }

  /** @param {ArrayBufferView} array */
  put({ buffer, byteOffset, byteLength }) {
    const address = this.take(byteLength);
    new Uint8Array(this.memory.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), address);
    return address;
  }

  /** @param {new (buffer: ArrayBuffer, offset: number, length: number) => Iterable<number>} Kind @param {number} address @param {number} count */
  get(Kind, address, count) {
    return [...new Kind(this.memory.buffer, address, count)];
  }

  /** Frees whatever the job took. @template T @param {() => T} job */
  briefly(job) {
    const mark = this.next;
    try {
      return job();
    } finally {
      this.next = mark;
    }
  }
}
