//! Boards, which need no seed to be read. A program shows one in any of three forms:
//!
//! | Form | Example | Files |
//! |---|---|---|
//! | a grid | `- * - -` and three more rows | `squares` cuts a line up; `grid` and `blank_grid` find the rows |
//! | a vector | `[ 1 3 0 2 ]` | `list` finds numbers side by side; `vector` says if they are a board |
//! | places | `(0,1) (1,3) (2,0) (3,2)` | `places` |
//!
//! What looks like a board and cannot be read is reported as unread, so that no damaged board passes as absent. `blocks`
//! does the same for a form that is not known at all.

mod blank_grid;
mod blocks;
mod grid;
mod list;
mod places;
mod reader;
mod squares;
mod text_line;
mod vector;

pub(super) use blocks::Blocks;
pub(super) use grid::TALLEST;
pub(super) use list::tall_list;
pub(super) use reader::{BoardReader, Taken};
pub(super) use text_line::TextLine;
