//! The three protocols. Each draws at the cursor, and none has the terminal reply.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::{Rect, Size};

use crate::tui::drawing::Drawing;

/// Those of the alternate screen, with their data.
pub const DELETE_KITTY_IMAGES: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// The number by which a kitty terminal knows a picture.
#[derive(Debug, Clone, Copy)]
pub struct ImageId(usize);

impl ImageId {
    pub const fn nth(index: usize) -> Self {
        Self(index + 1)
    }
}

/// One picture can be in many tiles, and each has a number that follows from its place and height.
fn placement(tile: Rect) -> u32 {
    u32::from(tile.height % 128) << 24 | u32::from(tile.y % 4096) << 12 | u32::from(tile.x % 4096)
}

pub fn kitty_transmit(
    ImageId(id): ImageId,
    drawing: &Drawing,
    out: &mut impl Write,
) -> io::Result<()> {
    const LONGEST_CHUNK: usize = 4096;
    let text = BASE64_STANDARD.encode(drawing.png().map_err(io::Error::other)?);
    let mut keys = format!("a=t,f=100,i={id},");
    let mut chunks = text.as_bytes().chunks(LONGEST_CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        let more = u8::from(chunks.peek().is_some());
        write!(out, "\x1b_G{}q=2,m={more};", std::mem::take(&mut keys))?;
        out.write_all(chunk)?;
        out.write_all(b"\x1b\\")?;
    }
    Ok(())
}

pub fn kitty_place(ImageId(id): ImageId, tile: Rect, out: &mut impl Write) -> io::Result<()> {
    let (placement, Rect { width, height, .. }) = (placement(tile), tile);
    write!(out, "\x1b_Ga=p,i={id},p={placement},c={width},r={height},C=1,q=2\x1b\\")
}

/// The terminal keeps the picture, to be placed again.
pub fn kitty_unplace(ImageId(id): ImageId, tile: Rect, out: &mut impl Write) -> io::Result<()> {
    write!(out, "\x1b_Ga=d,d=i,i={id},p={},q=2\x1b\\", placement(tile))
}

pub fn iterm2(drawing: &Drawing, Size { width, height }: Size) -> io::Result<Vec<u8>> {
    let png = drawing.png().map_err(io::Error::other)?;
    let keys = format!(
        "inline=1;size={};width={width};height={height};preserveAspectRatio=0;doNotMoveCursor=1",
        png.len()
    );
    Ok(format!("\x1b]1337;File={keys}:{}\x07", BASE64_STANDARD.encode(png)).into_bytes())
}

pub fn sixel(drawing: &Drawing, most_colours: u16) -> io::Result<Vec<u8>> {
    let pixels = drawing.rgba().map_err(io::Error::other)?;
    super::sixel::encode(&pixels, drawing.size().width.into(), most_colours.into())
}
