// Reads share links. Its libraries build their tables as they load, so it is loaded by `require`, which the
// bundler puts off until a link is read.
import { buf as crc32 } from "crc-32";
import { inflateSync, strFromU8, strToU8 } from "fflate";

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
