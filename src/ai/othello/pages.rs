//! Large blocks of memory that are read at random.

use memmap2::MmapMut;

/// Zeroed memory that costs no time until it is used, and lies on huge pages where the system has
/// them. That spares most misses of the processor's cache of addresses.
pub fn zeroed(bytes: usize) -> Option<MmapMut> {
    let mapped = MmapMut::map_anon(bytes).ok()?;
    // Only a hint: the memory works without.
    #[cfg(target_os = "linux")]
    let _ = mapped.advise(memmap2::Advice::HugePage);
    Some(mapped)
}
