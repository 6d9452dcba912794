//! Sends a frame's images in tiles. Only a tile that has changed is sent, and one that looks like
//! an earlier one is not drawn again.

mod encoding;
mod sixel;

use std::collections::HashMap;
use std::io::{self, Write};

use crossterm::{cursor, queue};
use ratatui::layout::{Rect, Size};

use self::encoding::ImageId;
use crate::tui::drawing::{Bounds, Drawing};
use crate::tui::image::Image;
use crate::tui::look::{Graphics, Protocol};

/// So many drawings are kept, by us or by the terminal. A game has some hundreds.
const MOST_KEPT: usize = 1024;

pub struct Pictures {
    graphics: Graphics,
    /// What is in each tile of the terminal.
    shown: HashMap<Rect, Drawing>,
    /// The drawings that a kitty terminal has been given.
    transmitted: HashMap<Drawing, ImageId>,
    /// The bytes of drawings, for the protocols that send a picture each time.
    encoded: HashMap<Drawing, Vec<u8>>,
}

impl Pictures {
    pub fn new(graphics: Graphics) -> Self {
        Self {
            graphics,
            shown: HashMap::new(),
            transmitted: HashMap::new(),
            encoded: HashMap::new(),
        }
    }

    pub const fn graphics(&self) -> Graphics {
        self.graphics
    }

    /// xterm remembers only 16 sixel pictures, and loses the rest when its window has been hidden. So
    /// such a terminal is to report when it gets the focus, and is then [painted again](Self::forget).
    pub const fn preparation(&self) -> &'static str {
        if matches!(self.graphics.protocol, Protocol::Sixel) { "\x1b[?1004h" } else { "" }
    }

    /// What undoes all this. Unlike the others, kitty's pictures do not go with the screen's text.
    pub const fn removal(&self) -> &'static str {
        match self.graphics.protocol {
            Protocol::Kitty => encoding::DELETE_KITTY_IMAGES,
            Protocol::Iterm2 => "",
            Protocol::Sixel => "\x1b[?1004l",
        }
    }

    /// Has every tile sent with the next frame.
    pub fn forget(&mut self) {
        if self.graphics.protocol != Protocol::Kitty {
            self.shown.clear();
        }
    }

    /// The pixels of some cells, which are counted from the corner of an area.
    fn bounds(&self, cells: Rect, within: Rect) -> Bounds {
        let corner = self.graphics.pixels(Size::new(cells.x - within.x, cells.y - within.y));
        let size = self.graphics.pixels(cells.as_size());
        let [left, top, width, height] =
            [corner.width, corner.height, size.width, size.height].map(u16::cast_signed);
        Bounds { left, top, right: left.saturating_add(width), bottom: top.saturating_add(height) }
    }

    /// The cells of a tile that some of its pixels lie in.
    fn cells(&self, pixels: Bounds, tile: Rect) -> Rect {
        let Size { width, height } = self.graphics.cell;
        let [left, top, right, bottom] = [pixels.left, pixels.top, pixels.right, pixels.bottom]
            .map(|edge| edge.max(0).cast_unsigned());
        let (x, y) = (left / width, top / height);
        Rect::new(tile.x + x, tile.y + y, right.div_ceil(width) - x, bottom.div_ceil(height) - y)
            .intersection(tile)
    }

    fn tiles(&self, Image { area, tile, drawing }: &Image) -> Vec<(Rect, Drawing)> {
        let rows = (area.top()..area.bottom()).step_by(tile.height.max(1).into());
        let columns = (area.left()..area.right()).step_by(tile.width.max(1).into());
        let part = |(y, x)| {
            let cells = Rect::new(x, y, tile.width, tile.height).intersection(*area);
            (cells, drawing.part(self.bounds(cells, *area)))
        };
        itertools::iproduct!(rows, columns).map(part).collect()
    }

    /// The frame's text has been sent, and has covered whatever is no longer an image.
    pub fn paint(&mut self, images: &[Image], out: &mut impl Write) -> io::Result<()> {
        if self.transmitted.len() > MOST_KEPT {
            out.write_all(self.removal().as_bytes())?;
            *self = Self::new(self.graphics);
        } else if self.encoded.len() > MOST_KEPT {
            self.encoded.clear();
        }
        let tiles: Vec<(Rect, Drawing)> =
            images.iter().flat_map(|image| self.tiles(image)).collect();
        let mut before = std::mem::take(&mut self.shown);
        for (tile, drawing) in tiles {
            match before.get(&tile) {
                Some(old) if *old == drawing => drop(before.remove(&tile)),
                _ if self.graphics.protocol == Protocol::Kitty => {
                    self.place(tile, &drawing, out)?;
                }
                old => self.overdraw(tile, old, &drawing, out)?,
            }
            self.shown.insert(tile, drawing);
        }
        for (tile, old) in before {
            if let Some(&id) = self.transmitted.get(&old) {
                encoding::kitty_unplace(id, tile, out)?;
            }
        }
        Ok(())
    }

    fn place(&mut self, tile: Rect, drawing: &Drawing, out: &mut impl Write) -> io::Result<()> {
        let id = if let Some(&id) = self.transmitted.get(drawing) {
            id
        } else {
            let id = ImageId::nth(self.transmitted.len());
            encoding::kitty_transmit(id, drawing, out)?;
            self.transmitted.insert(drawing.clone(), id);
            id
        };
        queue!(out, cursor::MoveTo(tile.x, tile.y))?;
        encoding::kitty_place(id, tile, out)
    }

    /// Sends only the cells that differ from the old drawing's.
    fn overdraw(
        &mut self,
        tile: Rect,
        old: Option<&Drawing>,
        drawing: &Drawing,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let cells = old
            .and_then(|old| old.difference(drawing))
            .map_or(tile, |pixels| self.cells(pixels, tile));
        if cells.is_empty() {
            return Ok(());
        }
        let part = drawing.part(self.bounds(cells, tile));
        queue!(out, cursor::MoveTo(cells.x, cells.y))?;
        if let Some(bytes) = self.encoded.get(&part) {
            return out.write_all(bytes);
        }
        let bytes = match self.graphics.protocol {
            Protocol::Sixel => encoding::sixel(&part, self.graphics.sixel_colors)?,
            Protocol::Iterm2 | Protocol::Kitty => encoding::iterm2(&part, cells.as_size())?,
        };
        out.write_all(&bytes)?;
        self.encoded.insert(part, bytes);
        Ok(())
    }
}
