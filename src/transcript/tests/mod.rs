mod samples;

use super::{Cells, Transcript};

/// A transcript in brief: `4: g1302 v1302 3/29/12.5/256/24; 5: …`, then `?line` for each thing unread.
fn brief(transcript: &Transcript) -> String {
    let digit = |column: i64| u32::try_from(column).ok().and_then(|c| char::from_digit(c, 36)).unwrap_or('!');
    let cells = |cells: &Cells| cells.all().map(|cell| cell.as_ref().map_or("_", |number| &number.text)).join("/");
    let sizes = transcript.sizes.iter().map(|(size, shown)| {
        let grids = shown.grids.iter().map(|grid| {
            let row = |y| match grid.queens.iter().filter(|queen| queen.0 == y).collect::<Vec<_>>()[..] {
                [] => '_',
                [queen] => digit(queen.1 as i64),
                _ => '+',
            };
            format!(" g{}", (0..*size).map(row).collect::<String>())
        });
        let vectors = shown.vectors.iter();
        let vectors = vectors.map(|v| format!(" v{}", v.columns.iter().map(|&c| digit(c.into())).collect::<String>()));
        let rows = shown.rows.iter();
        let rows = rows.map(|row| format!(" {}", row.splits.iter().map(cells).collect::<Vec<_>>().join(" or ")));
        format!("{size}:{}", grids.chain(vectors).chain(rows).collect::<String>())
    });
    sizes.chain(transcript.unread.iter().map(|unread| format!("?{}", unread.line))).collect::<Vec<_>>().join("; ")
}
