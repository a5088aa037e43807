// Inflates a lesson's link for crates/play/src/link/envelope.rs. The page has fflate before its module comes.

/** @param {string} packed */
const unpack = (packed) => require("./unpack.js").unpack(packed);

Object.assign(globalThis, { hangmanUnpack: unpack });
