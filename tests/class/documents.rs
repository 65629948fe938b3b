//! Outputs in docx, odt and PDF files.

use serde_json::json;

use super::*;
use crate::common::root;

/// A page that follows `instructions`, with a font `/F`, a picture `/P` and a form `/X` that follows them too.
fn pdf(instructions: &str) -> Vec<u8> {
    let resources = "/Resources << /Font << /F 5 0 R >> /XObject << /X 4 0 R /P 6 0 R >> >>";
    let objects = [
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>".to_owned(),
        format!("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 900] /Contents 4 0 R {resources} >>"),
        format!("<< /Subtype /Form /Length {} >>\nstream\n{instructions}\nendstream", instructions.len()),
        "<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>".to_owned(),
        "<< /Subtype /Image /Width 1 /Height 1 /Length 1 >>\nstream\nx\nendstream".to_owned(),
    ];
    let body: String = objects.iter().zip(1..).map(|(object, at)| format!("{at} 0 obj\n{object}\nendobj\n")).collect();
    format!("%PDF-1.4\n{body}trailer\n<< /Root 1 0 R /Size 7 >>\n%%EOF\n").into_bytes()
}

/// The instructions that print an output.
fn typeset(output: &[u8]) -> String {
    let lines: String = text(output).lines().map(|line| format!("({line}) ' ")).collect();
    format!("BT /F 10 Tf 12 TL 50 850 Td {lines} ET")
}

/// Each holds the golden output for 1234, over several pages.
#[test]
fn documents_from_real_programs_read_like_the_text() {
    let paths: Vec<PathBuf> =
        fs::read_dir(root().join("tests/data/documents")).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(paths.len() >= 13);
    let marks = |text: &str| text.matches(['*', '∗', 'Q']).count();
    for path in paths {
        let run = nqueens("verify --id 1234 --through 10 --format json").arg(&path).output().unwrap();
        let report: Value = serde_json::from_slice(&run.stdout).unwrap();
        assert_eq!([&report["verdict"], &report["findings"]], [&json!("reproduced"), &json!([])], "{path:?}");
        assert!(!report["notes"].to_string().contains("line"), "{path:?}: {report}");

        // The sizes that are not replayed: every queen and every number is there.
        let shown = with_stdin(&mut nqueens("--as-document-reader"), &fs::read(&path).unwrap()).stdout;
        let golden = read("tests/data/golden/1234.txt");
        assert_eq!(marks(text(&shown)), marks(text(&golden)), "{path:?}");
        let numbers =
            |text: &str| Vec::from_iter(text.split([' ', '\n']).filter(|it| it.contains('.')).map(str::to_owned));
        assert!(numbers(text(&shown)).ends_with(&numbers(text(&golden))), "{path:?}");
    }
}

#[test]
fn class_reads_documents_as_a_reader_sees_them() {
    let lines = |output: &[u8], line: &dyn Fn(&str) -> String| text(output).lines().map(line).collect::<String>();
    let word = lines(&output(1111), &|line| {
        let (line, deleted) = (line.replace('*', "&#42;"), "<w:del><w:r><w:delText>9</w:delText></w:r></w:del>");
        format!("<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>\n<w:r><w:t>{line}</w:t></w:r>{deleted}</w:p>")
    });
    let writer = lines(&output(2222), &|line| {
        let comment = "<office:annotation><text:p>See 4 3 2 1</text:p></office:annotation>";
        format!("{}{comment}<text:line-break/>", line.replace(' ', "<text:s/>"))
    });
    let content =
        format!("<office:text><text:p>{}</text:p></office:text>", writer.trim_end_matches("<text:line-break/>"));
    let odt = zip(&[("mimetype", b"application/vnd.oasis.opendocument.text"), ("content.xml", content.as_bytes())]);
    let turned = pdf(&format!("0 1 -1 0 900 0 cm {}", typeset(&output(3333))));
    let files: &[(&str, &[u8])] =
        &[("zabara.zip", &zip(&[("a.docx", &docx(&word))])), ("obrandt", &odt), ("wchen", &turned)];
    assert_eq!(each(&Course::with_zip(CANVAS, files).json(), "verdict"), ["identical"; 3]);
}

#[test]
fn lines_that_were_broken_at_the_margin_are_whole_again() {
    // 83 letters fit between the margins. The spaces at a break stay on the first line.
    let spread = text(&output(1111)).replace(" | ", "      |      ");
    let broken = |line: &str| match line.get(..84).and_then(|start| start.rfind(' ')) {
        Some(space) => {
            let rest = line[space..].trim_start();
            format!("{}\n{rest}\n", &line[..line.len() - rest.len()])
        }
        None => format!("{line}\n"),
    };
    let broken: String = spread.lines().map(broken).collect();
    assert!(broken.lines().count() >= spread.lines().count() + 5);
    let shown = with_stdin(&mut nqueens("--as-document-reader"), &pdf(&typeset(broken.as_bytes()))).stdout;
    let rows = |text: &str| Vec::from_iter(text.lines().filter(|it| it.contains("e+")).map(|it| it.replace(' ', "")));
    assert_eq!(rows(text(&shown)), rows(&spread));
}

#[test]
fn screenshots_and_scans_are_named_as_such() {
    for (bytes, word) in [
        (b"\x89PNG\r\n\x1a\n".to_vec(), "screenshot"),
        (pdf("/P Do"), "scan"),
        (pdf(&format!("/P Do 3 Tr {}", typeset(&output(1111)))), "scan"),
        (pdf("BT /F 10 Tf (My output:) Tj ET /P Do"), "screenshots"),
        (docx("<w:p><w:r><w:drawing><a:blip/></w:drawing></w:r></w:p>"), "screenshot"),
    ] {
        let course = Course::with_folder(CANVAS, &[("zabara/a.c", SOURCE), ("zabara/report", &bytes)]);
        let report = course.json();
        assert_eq!(each(&report, "verdict")[0], "unreadable");
        assert!(each(&report, "message")[0].contains(word), "{report}");
        assert_eq!(course.verify("in/zabara/report", 1111)["message"], each(&report, "message")[0]);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_document_that_breaks_its_reader_costs_only_itself() {
    let endless = pdf(&"/X Do ".repeat(100));
    let greedy = pdf(&format!("BT /F 1 Tf ({}) Tj ET {}", "x".repeat(100_000), "/X Do ".repeat(9)));
    let files: &[(&str, &[u8])] = &[
        ("zabara/endless.pdf", &endless),
        ("zabara/out.txt", &output(1111)),
        ("obrandt/greedy.pdf", &greedy),
        ("wchen/cut.pdf", b"%PDF-1.7\n1 0 obj"),
        ("wchen/cut.docx", &docx("<w:p></w:r>")),
        ("wchen/deep.pdf", &pdf(&"[".repeat(1_000_000))),
        ("wchen/out.pdf", &pdf(&typeset(&output(3333)))),
    ];
    let report = Course::with_zip(CANVAS, files).json();
    assert_eq!(each(&report, "verdict"), ["identical", "unreadable", "identical"]);
    let remarks = each(&report, "remarks");
    assert!(remarks[0].contains("endless.pdf was not read") && each(&report, "message")[1].contains("limit"));
    assert!(remarks[2].contains("cut.pdf was not read") && remarks[2].contains("cut.docx was not read"), "{remarks:?}");
}

fn verdict_on(document: &[u8]) -> Value {
    Course::with_folder("", &[("report", document)]).verify("in/report", 1111)
}

/// One line, so many points from the foot of a page that is 900 high.
fn line_at(height: u32, size: u32, text: &str) -> String {
    format!(" BT /F {size} Tf 24 {height} Td ({text}) Tj ET ")
}

#[test]
fn a_header_is_known_by_its_place_whatever_it_says() {
    let body = typeset(&output(1111));
    for (size, header) in [(8, "8/26/26, 9:07 AM     p1"), (10, "08.09.2026, 14:07"), (8, "8 26 26 9 7 1")] {
        let (top, foot) = (line_at(878, size, header), line_at(16, size, header));
        assert_eq!(verdict_on(&pdf(&format!("{body}{top}{foot}")))["verdict"], "identical", "{header}");
    }
    // On a page with no margins, the output's own first line is there.
    let parted = text(&output(1111)).replacen('\n', "\n\n", 1);
    let shown =
        with_stdin(&mut nqueens("--as-document-reader"), &pdf(&typeset(parted.as_bytes()).replace(" 850 ", " 899 ")));
    assert!(text(&shown.stdout).starts_with("size 4"));
}

#[test]
fn rows_that_became_bullets_get_their_first_squares_back() {
    let output = String::from_utf8(output(1111)).unwrap();
    let each_line = |item: &dyn Fn(&str) -> String, other: &dyn Fn(&str) -> String| -> String {
        output
            .lines()
            .map(|line| line.strip_prefix("- ").or(line.strip_prefix("* ")).map_or(other(line), item))
            .collect()
    };
    for list in ["<w:pStyle w:val=\"ListBullet\"/>", "<w:numPr><w:numId w:val=\"3\"/></w:numPr>"] {
        let item = |rest: &str| {
            paragraphs(&rest.replace(" - ", " – ")).replace("<w:p>", &format!("<w:p><w:pPr>{list}</w:pPr>"))
        };
        let body = each_line(&item, &|line| paragraphs(&format!("{line}\n")));
        assert_eq!(verdict_on(&docx(&body))["verdict"], "identical", "{list}");
    }
    let drawn = each_line(&|rest| format!("\\177 {rest}\n"), &|line| format!("{line}\n"));
    assert_eq!(verdict_on(&pdf(&typeset(drawn.as_bytes())))["verdict"], "identical");
    let paragraph = |line: &str| format!("<text:p>{line}</text:p>");
    let content = each_line(&|rest| format!("<text:list-item>{}</text:list-item>", paragraph(rest)), &paragraph);
    let odt = zip(&[("mimetype", b"application/vnd.oasis.opendocument.text"), ("content.xml", content.as_bytes())]);
    assert_eq!(verdict_on(&odt)["verdict"], "identical");
}

#[test]
fn a_document_is_called_edited_only_for_a_line_that_is_not_in_doubt() {
    let edited = paragraphs(&altered(1111));
    assert_eq!(verdict_on(&docx(&edited))["verdict"], "diverges");
    let item = "<w:p><w:pPr><w:numPr><w:numId w:val=\"1\"/></w:numPr></w:pPr><w:r><w:t>";
    let listed = |start: &str| docx(&edited.replace(&format!("<w:p><w:r><w:t>{start}"), &format!("{item}{start}")));
    assert_eq!(verdict_on(&listed("|    7"))["verdict"], "diverges");
    let report = verdict_on(&listed("|    8"));
    assert!(
        report["verdict"] == "inconclusive" && report["message"].to_string().contains("item of a list"),
        "{report}"
    );
}
