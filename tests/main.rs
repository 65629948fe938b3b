//! The `nqueens` binary, tested from outside. One test program builds far quicker than many.

#![cfg(unix)]

#[cfg(target_os = "linux")]
mod cache;
mod class;
mod cli;
mod common;
mod golden;
mod grade;
mod layers;
mod manual;
mod pages;
mod program;
mod readings;
mod verify;
