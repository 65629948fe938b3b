//! Mocks of the four importers, written from their rules. Each gives what a file would change, and panics where the
//! real one would refuse it or do harm.

/// The student's key, the column's key, the grade, and any comment.
pub type Change = (String, String, f64, Option<String>);

pub fn rows(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).delimiter(separator).from_reader(text.as_bytes());
    reader.records().map(|record| record.unwrap().iter().map(str::to_owned).collect()).collect()
}

fn column(header: &[String], title: &str) -> usize {
    header.iter().position(|it| it == title).unwrap_or_else(|| panic!("no {title} in {header:?}"))
}

/// The last comma or point is the decimal mark. A blank, which would clear a grade, is no number.
fn number(cell: &str) -> f64 {
    cell.replace(',', ".").parse().unwrap()
}

pub fn canvas(bytes: &[u8]) -> Vec<Change> {
    let text = std::str::from_utf8(bytes).unwrap();
    assert!(!text.starts_with("\u{feff}LastName"));
    let rows = rows(text, if text.lines().next().unwrap().contains(';') { b';' } else { b',' });
    let header: Vec<&str> = rows[0].iter().map(String::as_str).collect();
    let (key, rest) = match &header[..] {
        ["Student", "ID", rest @ ..] => (1, rest),
        ["LastName", "FirstName", "ID", rest @ ..] => (2, rest),
        _ => panic!("{header:?}"),
    };
    let (["Section", title]
    | ["SIS Login ID", "Section", title]
    | ["SIS User ID", "SIS Login ID", "Section", title]
    | ["SIS User ID", "SIS Login ID", "Integration ID" | "Root Account", "Section", title]) = rest
    else {
        panic!("{header:?}")
    };
    let assignment = title.strip_suffix(')').unwrap().rsplit_once(" (").unwrap().1;
    rows[1..].iter().map(|row| (row[key].clone(), assignment.to_owned(), number(row.last().unwrap()), None)).collect()
}

pub fn blackboard(text: &str, separator: u8) -> Vec<Change> {
    let rows = rows(text, separator);
    let (identity, grading) = rows[0].split_at(rows[0].len() - 5);
    assert!(identity.iter().all(|title| ["Last Name", "First Name", "Username", "Student ID"].contains(&&**title)));
    assert_eq!(grading[1..], ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"]);
    let (key, at, id) = (column(identity, "Username"), identity.len(), grading[0].rsplit_once(" |").unwrap().1);
    let change = |row: &Vec<String>| {
        assert!([&row[at + 2], &row[at + 4]].iter().all(|format| ["SMART_TEXT", "HTML"].contains(&format.as_str())));
        (row[key].clone(), id.to_owned(), number(&row[at]), Some(row[at + 3].clone()))
    };
    rows[1..].iter().map(change).collect()
}

/// The column's key is here the row's `Last modified (grade)`.
pub fn moodle(text: &str) -> Vec<Change> {
    let rows = rows(text, b',');
    let [key, grade, modified] = ["Identifier", "Grade", "Last modified (grade)"].map(|title| column(&rows[0], title));
    let comments = rows[0].iter().position(|title| title == "Feedback comments");
    let change = |row: &Vec<String>| {
        let comment = comments.map(|at| row[at].clone());
        assert_ne!(comment.as_deref(), Some(""), "a blank comment overwrites");
        (row[key].strip_prefix("Participant ").unwrap().to_owned(), row[modified].clone(), number(&row[grade]), comment)
    };
    rows[1..].iter().map(change).collect()
}

pub fn brightspace(text: &str) -> Vec<Change> {
    let rows = rows(text, b',');
    let [identity @ .., title, end] = &rows[0][..] else { panic!("{text}") };
    assert!(identity.iter().all(|title| ["OrgDefinedId", "Username"].contains(&&**title)));
    assert_eq!(end, "End-of-Line Indicator");
    let item = title.split_once(" Points Grade <Numeric MaxPoints:").unwrap().0;
    let change = |row: &Vec<String>| {
        assert_eq!(row[identity.len() + 1], "#");
        assert!(row[column(identity, "Username")].starts_with('#'));
        let key = row[column(identity, "OrgDefinedId")].strip_prefix('#').unwrap();
        (key.to_owned(), item.to_owned(), number(&row[identity.len()]), None)
    };
    rows[1..].iter().map(change).collect()
}

/// Canvas's "Re-Upload Submissions": the user, the attachment and the text of each file.
pub fn reupload(bytes: &[u8]) -> Vec<(u64, u64, String)> {
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let names: Vec<String> = zip.file_names().map(|name| name.unwrap().to_string()).collect();
    let comment = |name: &String| {
        let parts: Vec<&str> = name.split('_').collect();
        let numbers: Vec<(usize, u64)> =
            (0..).zip(&parts).filter_map(|(at, it)| Some((at, it.parse().ok()?))).collect();
        assert!(numbers[1].0 + 1 < parts.len(), "{name}");
        (numbers[0].1, numbers[1].1, std::io::read_to_string(zip.by_name(name).unwrap()).unwrap())
    };
    names.iter().map(comment).collect()
}
