//! Systems that cannot confine.

use std::io;

use super::Rules;

pub enum Cage {}

impl Cage {
    pub fn new(_: &Rules) -> io::Result<Self> {
        Err(io::Error::other("that takes Linux, on x86-64 or 64-bit Arm"))
    }

    pub fn close_inherited(&self) {}

    pub fn enter(&mut self) -> io::Result<()> {
        match *self {}
    }
}

pub fn die_with_parent() {}
