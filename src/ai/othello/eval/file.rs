//! The weights file: a zlib stream of each phase's rates as little-endian 16-bit numbers, and
//! then every term's traits as bytes.

use super::{PHASES, Rates, Traits};
use crate::rules::othello::bitboard::LANES;

/// The weights with mirror images folded together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stored {
    pub rates: [Rates; PHASES],
    pub traits: Vec<Traits>,
}

impl Stored {
    pub fn unpack(file: &[u8]) -> Option<Self> {
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(file).ok()?;
        let (rate_bytes, trait_bytes) = bytes.split_at_checked(size_of::<[Rates; PHASES]>())?;
        let mut rates = [Rates::default(); PHASES];
        for (rate, &bytes) in
            rates.as_flattened_mut().as_flattened_mut().iter_mut().zip(rate_bytes.as_chunks().0)
        {
            *rate = i16::from_le_bytes(bytes);
        }
        Some(Self {
            rates,
            traits: trait_bytes
                .as_chunks::<LANES>()
                .0
                .iter()
                .map(|traits| traits.map(u8::cast_signed))
                .collect(),
        })
    }

    #[cfg(any(test, feature = "train"))]
    pub fn pack(&self) -> Vec<u8> {
        let rates =
            self.rates.as_flattened().as_flattened().iter().flat_map(|rate| rate.to_le_bytes());
        let bytes: Vec<u8> = rates
            .chain(self.traits.as_flattened().iter().map(|value| value.cast_unsigned()))
            .collect();
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_weights_unpack_unchanged() {
        let rates = std::array::from_fn(|phase| [[-300 * phase as i16; LANES], [7; LANES]]);
        let stored = Stored { rates, traits: vec![[-128; LANES], [5; LANES]] };
        assert_eq!(Stored::unpack(&stored.pack()), Some(stored));
        assert_eq!(Stored::unpack(b"not weights"), None);
    }
}
