// SHA-256, as FIPS 180-4 defines it. The platform's own cannot give its result at once, and is
// missing from a page that is served over plain HTTP.
import { range } from "./geometry.js";

const PRIMES = range(312).filter((n) => n > 1 && range(n).every((d) => d < 2 || n % d));
const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const rotated = (/** @type {number} */ x, /** @type {number} */ by) =>
  (x >>> by) | (x << (32 - by));

/** In hex. @param {Uint8Array} bytes */
export function sha256(bytes) {
  const rounds = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
  let state = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
  const words = new Int32Array(64);
  for (let start = 0; start < padded.length; start += 64) {
    let [a, b, c, d, e, f, g, h] = state;
    for (let i = 0; i < 64; i++) {
      if (i < 16) words[i] = view.getInt32(start + 4 * i);
      else {
        const [x, y] = [words[i - 15], words[i - 2]];
        const mixed =
          (rotated(x, 7) ^ rotated(x, 18) ^ (x >>> 3)) +
          (rotated(y, 17) ^ rotated(y, 19) ^ (y >>> 10));
        words[i] = words[i - 16] + words[i - 7] + mixed;
      }
      const first =
        h +
        (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) +
        ((e & f) ^ (~e & g)) +
        rounds[i] +
        words[i];
      const second =
        (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    state = [a, b, c, d, e, f, g, h].map((word, i) => (state[i] + word) | 0);
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
