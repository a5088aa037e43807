// Reads share links. fflate builds its tables as it loads, so this is loaded by `require`, which the
// bundler puts off until a link is read.
import { inflateSync, strFromU8, strToU8 } from "fflate";

/**
 * The CRC-32 of some bytes, as a signed number. A link is short, and a library's tables would add a kilobyte to every visit.
 * @param {Uint8Array} bytes
 */
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/**
 * What a share link holds. It throws if the link is not whole.
 * @param {string} packed
 * @param {import("fflate").InflateOptions} [options]
 */
export function unpack(packed, options) {
  const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
  const [check, deflated] = [new DataView(bytes.buffer).getInt32(0), bytes.subarray(4)];
  if (check !== crc32(deflated)) throw new Error("the link is damaged");
  return inflateSync(deflated, options);
}

/**
 * How the text in a share link starts, if the link is whole. docs/links.md has the format.
 * @param {string} packed
 */
export function firstLine(packed) {
  try {
    return strFromU8(unpack(packed, { out: new Uint8Array(32) }), true);
  } catch {
    return "";
  }
}
