//! The sixel format: a palette, and then bands of six rows, each painted one colour at a time.

use std::collections::HashMap;
use std::io::{self, Write};

/// Red, green and blue in percent, as sixel has them.
type Colour = [u8; 3];

const BAND: usize = 6;
/// The character for a column of a band with nothing painted. Its six rows are added as bits.
const BLANK: u8 = b'?';
/// A longer run of one character is shorter as a count.
const LONGEST_SPELT_RUN: usize = 3;

/// Pixels that are mostly transparent are left unpainted. There is no dithering, which would show
/// where one tile meets the next.
pub fn encode(rgba: &[u8], width: usize, most_colours: usize) -> io::Result<Vec<u8>> {
    let (shades, pixels) = shades_of(rgba);
    let (palette, register_of) = palette(&shades, most_colours);
    let mut out = Vec::new();
    write!(out, "\x1bP9;1;0q\"1;1;{width};{}", pixels.len() / width)?;
    for (register, [red, green, blue]) in palette.iter().enumerate() {
        write!(out, "#{register};2;{red};{green};{blue}")?;
    }
    // For each register, its columns of the band, as far as the last that it paints.
    let mut strokes = vec![Vec::new(); palette.len()];
    for (number, band) in pixels.chunks(BAND * width).enumerate() {
        if number > 0 {
            out.push(b'-');
        }
        for (row, pixels) in band.chunks(width).enumerate() {
            for (column, pixel) in pixels.iter().enumerate() {
                let Some(shade) = *pixel else { continue };
                let stroke = &mut strokes[register_of[shade as usize]];
                stroke.resize(stroke.len().max(column + 1), BLANK);
                stroke[column] += 1 << row;
            }
        }
        for (register, stroke) in strokes.iter_mut().enumerate() {
            if !stroke.is_empty() {
                write_stroke(register, stroke, &mut out)?;
                stroke.clear();
            }
        }
    }
    out.extend(b"\x1b\\");
    Ok(out)
}

fn write_stroke(register: usize, stroke: &[u8], out: &mut Vec<u8>) -> io::Result<()> {
    write!(out, "#{register}")?;
    for run in stroke.chunk_by(u8::eq) {
        if run.len() > LONGEST_SPELT_RUN {
            write!(out, "!{}{}", run.len(), char::from(run[0]))?;
        } else {
            out.extend(run);
        }
    }
    out.write_all(b"$")
}

/// One of the colours that a picture really has.
struct Shade {
    colour: Colour,
    pixels: u64,
}

/// The picture's shades, and the number of each painted pixel's.
fn shades_of(rgba: &[u8]) -> (Vec<Shade>, Vec<Option<u32>>) {
    let percent = |level: u8| ((u16::from(level) * 100 + 127) / 255) as u8;
    let (mut shades, mut numbers, mut pixels) = (Vec::new(), HashMap::new(), Vec::new());
    for run in rgba.as_chunks::<4>().0.chunk_by(PartialEq::eq) {
        let [red, green, blue, alpha] = run[0];
        let number = (alpha >= 128).then(|| {
            let colour = [red, green, blue].map(percent);
            let number = *numbers.entry(colour).or_insert(shades.len());
            if number == shades.len() {
                shades.push(Shade { colour, pixels: 0 });
            }
            shades[number].pixels += run.len() as u64;
            number as u32
        });
        pixels.resize(pixels.len() + run.len(), number);
    }
    (shades, pixels)
}

/// The registers' colours, and the register of each shade. The next register always goes to the shade
/// with the most error over all its pixels, so flat areas come out exact and match from tile to tile.
fn palette(shades: &[Shade], most_colours: usize) -> (Vec<Colour>, Vec<usize>) {
    /// Larger than any two colours' distance.
    const UNPAINTED: u64 = 1 << 16;
    /// An error that nobody sees, and that is not worth a register's bytes in every band.
    const NEGLIGIBLE: u64 = 24;
    let distance = |one: Colour, other: Colour| -> u64 {
        (0..3).map(|channel| u64::from(one[channel].abs_diff(other[channel])).pow(2)).sum()
    };
    let mut palette = Vec::new();
    let mut register_of = vec![0; shades.len()];
    let mut errors = vec![UNPAINTED; shades.len()];
    while palette.len() < most_colours {
        let harms = shades.iter().zip(&errors).map(|(shade, error)| (error * shade.pixels, shade));
        let worst = harms.max_by_key(|&(harm, _)| harm).filter(|&(harm, _)| harm > NEGLIGIBLE);
        let Some((_, &Shade { colour, .. })) = worst else { break };
        for (number, shade) in shades.iter().enumerate() {
            let error = distance(shade.colour, colour);
            if error < errors[number] {
                (errors[number], register_of[number]) = (error, palette.len());
            }
        }
        palette.push(colour);
    }
    (palette, register_of)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_counted_bands_are_parted_and_clear_pixels_are_skipped() {
        let [red, blue, clear] = [[255, 0, 0, 255], [0, 0, 128, 255], [0; 4]];
        let mut rows = [[red; 5]; 7];
        rows[6] = [clear, blue, clear, clear, clear];
        let sixel = encode(rows.as_flattened().as_flattened(), 5, 256).unwrap();
        let expected = "\x1bP9;1;0q\"1;1;5;7#0;2;100;0;0#1;2;0;0;50#0!5~$-#1?@$\x1b\\";
        assert_eq!(String::from_utf8(sixel).unwrap(), expected);
    }

    #[test]
    fn with_too_few_registers_the_flat_colour_stays_exact_and_a_small_bright_mark_survives() {
        let shade = |colour, pixels| Shade { colour, pixels };
        let shades = [shade([9, 40, 20], 90), shade([10, 40, 20], 900), shade([100, 90, 0], 4)];
        assert_eq!(palette(&shades, 2), (vec![[10, 40, 20], [100, 90, 0]], vec![0, 0, 1]));
    }
}
