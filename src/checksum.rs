//! The checksum of share links and saved records.

use crc::{CRC_32_ISO_HDLC, Crc};

/// The CRC-32 of some bytes, as zip and PNG compute it.
pub fn of(bytes: &[u8]) -> u32 {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
