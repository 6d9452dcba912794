//! The model's file: the network's numbers as little-endian 16-bit fixed point, and then the known
//! positions.

use std::sync::LazyLock;

use zerocopy::little_endian::I16;
use zerocopy::{FromBytes, FromZeros, IntoBytes};

use super::network::Network;
use super::popularity::KnownPosition;

const FILE: &[u8] = include_bytes!("../../../../assets/othello/people.bin");
/// A stored number of this size stands for 1.
const SCALE: f32 = 2048.0;

pub struct Model<'a> {
    pub network: Box<Network>,
    pub known: &'a [KnownPosition],
}

impl Model<'static> {
    /// The model built into the program, unpacked on first use.
    pub fn embedded() -> &'static Self {
        #[expect(clippy::expect_used, reason = "the tests unpack this asset")]
        static EMBEDDED: LazyLock<Model<'_>> =
            LazyLock::new(|| Model::unpack(FILE).expect("the model matches its features"));
        &EMBEDDED
    }
}

impl<'a> Model<'a> {
    pub fn unpack(file: &'a [u8]) -> Option<Self> {
        let mut network = Network::new_box_zeroed().ok()?;
        let numbers = <[f32]>::mut_from_bytes(network.as_mut_bytes()).ok()?;
        let (stored, rest) = <[I16]>::ref_from_prefix_with_elems(file, numbers.len()).ok()?;
        for (number, stored) in numbers.iter_mut().zip(stored) {
            *number = f32::from(stored.get()) / SCALE;
        }
        Some(Self { network, known: FromBytes::ref_from_bytes(rest).ok()? })
    }

    #[cfg(any(test, feature = "train"))]
    pub fn pack(&self) -> Vec<u8> {
        let (numbers, _) = self.network.as_bytes().as_chunks();
        let stored = |&bytes| ((f32::from_ne_bytes(bytes) * SCALE).round() as i16).to_le_bytes();
        numbers.iter().flat_map(stored).chain(self.known.as_bytes().iter().copied()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_model_is_small_and_packs_as_it_was() {
        assert!(FILE.len() < 1_500_000);
        assert!(Model::embedded().pack() == FILE);
        assert!(Model::embedded().known.is_sorted_by_key(|each| each.fingerprint.get()));
        assert!(Model::unpack(&FILE[..1000]).is_none());
    }
}
