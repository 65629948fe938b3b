//! Systems that cannot confine.

use std::io;

use super::{Layers, Rules};

pub struct Cage;

impl Cage {
    pub fn new(_: &Rules, layers: Layers) -> io::Result<Self> {
        if layers == Layers::NONE { Ok(Self) } else { Err(io::ErrorKind::Unsupported.into()) }
    }

    pub fn close_inherited(&self) {}

    pub fn enter(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn die_with_parent() {}
