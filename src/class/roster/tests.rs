use super::*;

fn roster(text: &str) -> Roster {
    Roster::parse(text.as_bytes(), None).unwrap_or_else(|error| panic!("{error}: {text}"))
}

fn listed(roster: &Roster) -> Vec<String> {
    roster.students.iter().map(|student| format!("{}={}", student.name, student.id_text())).collect()
}

fn refusal(text: &str, id_column: Option<&str>) -> String {
    Roster::parse(text.as_bytes(), id_column).unwrap_err().to_string()
}

const BOTH: [&str; 2] = ["Doe, Zoë=G01234567", "Roe, Al=G00000127"];

const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Queens (81234)
,,,,,Manual Posting
    Points Possible,,,,,10.00
\"Doe, Zoë\",7654321,G01234567,zdoe,CS 262,
\"Roe, Al\",7654322,G00000127,aroe,CS 262,
\"Student, Test\",7654323,,9f2c0a,CS 262,
";

#[test]
fn every_layout_gives_the_same_students() {
    for text in [
        CANVAS,
        &CANVAS.replace("G0000", "").replace("G0", ""),
        &CANVAS.replace('\n', "\r"),
        "sep=;\nNAME;ID;Mark\nDoe, Zoë;g01234567;9,5\n;;\nRoe, Al;G 0000-0127;7,0\n",
        "Last Name\tFirst Name\tUsername\tStudent ID\nDoe\tZoë\tzdoe\t1234567.0\nRoe\tAl\taroe\t=\"00000127\"\n",
        "Name:,Prof. X\nCRN,71234\nTerm,202670\n\n#,Student Name,ID\n1,\"Doe, Zoë\",\"1,234,567\"\n2,\"Roe, Al\",127\n",
        "name,id\nDoe, Zoë,G01234567\nRoe, Al,G00000127\n",
        "id, name\nG01234567, \"Doe, Zoë\"\nid, name\nG00000127, \"Roe, Al\"\nTotal,2\nPrinted on 1 May 2026\n",
        "| name | id |\n|---|---|\n| Doe, Zoë | G01234567 |\n| Roe, Al | G00000127 |\n",
        "Name;ID;Notes\nDoe, Zoë;1234567;G00000127\nRoe, Al;127\n",
        "Doe, Zoë G01234567\nRoe, Al    G00000127\n",
        "name,id\n\"\u{200f}Doe, Zoë\u{61c}\",\u{200e}G01234567\n\"Roe, Al\",G00000127\n",
        "<html><style>td {}</style><!-- <tr><td>Old<td>G00000009 --><TABLE>\n<TR><TH colspan=\"2\">Name<TH>ID\n\
         <tr><td><b>Doe</b>,&nbsp;Zo&euml;</td><td>a|b</td><td x:str>G01234567</td></tr>\n\
         <tr>\n<td colspan=2>Roe,<br/>Al\n<td>G00000127</table>",
        "Section 2\nNom;Matricule\nDoe, Zoë;01234567\nRoe, Al;00000127\n",
    ] {
        assert_eq!(listed(&roster(text)), BOTH, "{text}");
    }
}

#[test]
fn encodings_are_told_by_content() {
    let utf16: Vec<u8> = format!("\u{feff}{CANVAS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf16[..], &utf16[2..], &encoding_rs::WINDOWS_1252.encode(CANVAS).0] {
        assert_eq!(listed(&Roster::parse(bytes, None).unwrap()), BOTH);
    }
}

fn workbook(name: &str) -> Roster {
    let path = format!("{}/tests/data/rosters/{name}", env!("CARGO_MANIFEST_DIR"));
    Roster::open(path.as_ref(), None).unwrap_or_else(|error| panic!("{name}: {error}"))
}

#[test]
fn a_workbook_gives_its_visible_sheets() {
    for roster in ["sections.xlsx", "sections.ods", "sections.xls"].map(workbook) {
        assert_eq!(listed(&roster), BOTH);
        assert_eq!(roster.students[1].place, "line 5 of sheet \"002\"");
        assert!(roster.notes.iter().any(|note| note.contains("\"Last year\" is left out: it is hidden")));
    }
}

#[test]
fn a_far_off_cell_is_quoted_and_is_no_student() {
    for (name, line) in [("stray-cell.xlsx", 1_000_000), ("stray-cell.ods", 1_000_000), ("stray-cell.xls", 60_004)] {
        let roster = workbook(name);
        assert_eq!(listed(&roster), BOTH, "{name}");
        assert!(roster.notes.contains(&format!("Roster line {line} is not taken for a student: \"x\".")), "{name}");
    }
}

#[test]
fn each_systems_export_is_known_and_its_own_numbers_are_not_ids() {
    for (system, text) in [
        ("Canvas", CANVAS),
        (
            "Blackboard",
            "Last Name\tFirst Name\tUsername\tStudent ID\tHW [Total Pts: 10 Score] |409581\n\
             Doe\tZoë\tzdoe\tG01234567\t\nRoe\tAl\taroe\tG00000127\t9\n",
        ),
        (
            "Brightspace",
            "OrgDefinedId,Username,Last Name,First Name,End-of-SheetRow Indicator\n\
             #G01234567,#zdoe,Doe,Zoë,#\n#00000127,#aroe,Roe,Al,#\n",
        ),
        (
            "Moodle",
            "Identifier\tFull name\tID number\tStatus\n\
             Participant 7654321\tDoe, Zoë\t01234567\tNo submission\nParticipant 7654322\tRoe, Al\t00000127\t\n",
        ),
        ("Gradescope", "First Name,Last Name,SID,Submission ID\nZoë,Doe,1234567,7654321\nAl,Roe,127,7654322\n"),
    ] {
        let roster = roster(text);
        assert_eq!(listed(&roster), BOTH, "{text}");
        assert!(roster.notes[0].contains(&format!("({system}'s")), "{:?}", roster.notes);
    }
    for text in [
        "Identifier\tFull name\tStatus\nParticipant 7654321\tAl Roe\tNo submission\n",
        "Name,SID,Submission ID\nAl Roe,,7654321\n",
    ] {
        assert!(refusal(text, None).contains("own numbers, not G numbers"), "{text}");
    }
}

#[test]
fn the_advice_for_canvas_without_sis_ids_works() {
    let without = "Student,ID,Section\n Points Possible,,\n\"Doe, Zoë\",7654321,1\n\"Roe, Al\",7654322,1\n";
    assert!(["column \"G Number\"", "Banner"].iter().all(|advice| refusal(without, None).contains(advice)));
    let added =
        without.replace("Section", "Section,G Number").replace("1,1", "1,1,G01234567").replace("2,1", "2,1,127");
    let roster = roster(&added);
    assert_eq!(listed(&roster), BOTH);
    assert_eq!(roster.students[0].account_in(System::Canvas), Some(7_654_321));
}

#[test]
fn one_column_is_enough() {
    for text in ["G01234567\nG00000127", "id\n1234567\n127\n", "01234567\n00000127\n"] {
        assert_eq!(listed(&roster(text)), ["=G01234567", "=G00000127"], "{text}");
    }
}

#[test]
fn canvas_numbers_are_never_seeds() {
    let without = CANVAS.replace("G01234567", "").replace("G00000127", "");
    let trimmed = "Student,ID,Section\n Points Possible,,\nAl Roe,7654321,CS 262\n";
    for (text, id_column) in [(without.as_str(), None), (trimmed, None), (CANVAS, Some("id"))] {
        assert!(refusal(text, id_column).contains("Canvas's own number"), "{text}");
    }
}

#[test]
fn a_choice_of_columns_is_the_users() {
    let text = "Name,Mine,Partner\nAl,G00000001,G00000002\nBo,G00000003,G00000004\n";
    assert!(refusal(text, None).contains("column 2 (\"Mine\"), column 3 (\"Partner\")"));
    for wanted in ["partner", "3"] {
        assert_eq!(listed(&Roster::parse(text.as_bytes(), Some(wanted)).unwrap()), ["Al=G00000002", "Bo=G00000004"]);
    }
    assert!(refusal("Name,ID,Adviser\nAl,1234567,G00000009\n", None).contains("more than one column"));
    assert!(refusal(text, Some("4")).contains("none of its columns"));
    assert!(refusal("name,phone,date\nAl,5551234,20260105\n", None).contains("--id-column"));
}

#[test]
fn faulty_rows_are_kept_and_named_by_line() {
    let text =
        "name,id\n\n\"Al\nRoe\",G00000001\nBo,G123\n\nCy\nDi,G00000001\nRoe Al,G00000001\nEd,1.23E+06\nFlo,G00000002\n";
    let roster = roster(text);
    assert_eq!(listed(&roster), ["Al Roe=G00000001", "Bo=", "Cy=", "Di=", "Ed=", "Flo=G00000002"]);
    for part in
        ["line 5 (Bo) has the bad ID", "line 7 (Cy) has no ID", "line 8 repeats", "line 9 repeats", "line 10 (Ed)"]
    {
        assert!(roster.notes.iter().any(|note| note.contains(part)), "{part}: {:?}", roster.notes);
    }
}

#[test]
fn a_header_alone_lists_nobody() {
    assert!(refusal("CRN,71234\nName,ID\n", None).contains("no students"));
    let blackboard = "Last Name,Username,Student ID,HW [Total Pts: 10 Score] |409581\n";
    assert!(refusal(blackboard, None).contains("no students"));
    assert!(refusal(&format!("{blackboard}Doe,jdoe,,9\n"), None).contains("no column holds G numbers"));
}

#[test]
fn an_open_quotation_mark_hides_nobody() {
    assert!(refusal("name,id\nAl,G00000001\n\"Bo,G00000002\nCy,G00000003\n", None).contains("line 3"));
}

#[test]
fn a_row_that_is_left_out_is_quoted() {
    assert!(
        roster("Al Roe,\nBo Doe,G00000002\n")
            .notes
            .iter()
            .any(|note| note.contains("line 1") && note.contains("Al Roe"))
    );
}

#[test]
fn a_list_of_endings_may_repeat_one() {
    assert_eq!(
        listed(&roster("name,id\nJo Doe,4821\nAl Ray,4821\nJo Doe,4821")),
        ["Jo Doe=G00004821", "Al Ray=G00004821"]
    );
}

#[test]
fn students_with_no_id_may_come_first() {
    let students = listed(&roster("CS 262\nCy Fox,TBD\nJo Doe,G00004821\nBo Li,G00003355"));
    assert_eq!(students, ["Cy Fox=", "Jo Doe=G00004821", "Bo Li=G00003355"]);
}
