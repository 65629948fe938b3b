//! What students pack their work in, and what must cost only their own row.

use super::*;

fn tar(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut header = tar::Header::new_gnu();
    header.set_size(bytes.len() as u64);
    let mut tar = tar::Builder::new(Vec::new());
    tar.append_data(&mut header, name, bytes).unwrap();
    tar.into_inner().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

/// Checks that the first student is unreadable for this reason, and that the second is not affected.
fn assert_refused(course: &Course, reason: &str) {
    let report = course.json();
    assert_eq!(each(&report, "verdict"), ["unreadable", "identical", "missing"], "{reason}");
    assert!(each(&report, "message")[0].contains(reason), "{reason}: {report}");
}

#[test]
fn archives_are_opened_by_content_and_never_unpacked_to_disk() {
    let files: &[(&str, &[u8])] = &[
        ("zabara.txt", &zip(&[("a.out", b"\x7fELF\0\0"), ("../out.txt", &output(1111))])),
        ("obrandt.tgz", &gzip(&tar("./hw/typescript", &output(2222)))),
        ("wchen.tar", &tar("inner.zip", &zip(&[("hw\\out.gz", &gzip(&output(3333)))]))),
    ];
    let course = Course::with_zip(CANVAS, files);
    let report = course.json();
    assert_eq!(each(&report, "verdict"), ["identical"; 3]);
    let paths = ["zabara.txt/../out.txt", "obrandt.tgz/hw/typescript", "wchen.tar/inner.zip/hw/out.gz"];
    assert_eq!(each(&report, "file"), paths);
    assert_eq!(fs::read_dir(course.path("")).unwrap().count(), 2);
}

#[test]
fn a_bad_archive_costs_one_row() {
    let good = output(1111);
    let packed = zip(&[("out.txt", &good)]);
    let mut encrypted = packed.clone();
    let directory = packed.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    encrypted[directory + 8] |= 1;
    // Gzip members may follow one another, so a bomb is cheap to make.
    let bomb = gzip(&[0; 1 << 20]).repeat(17);
    let crowd = [&b"PK\x03\x04"[..], &b"PK\x01\x02".repeat(10_001)].concat();
    let classmate = output(2222);
    for (bytes, reason) in [
        (&packed[..packed.len() / 2], "damaged"),
        (&tar("out.txt", &good)[..512 + good.len() - 100], "cut short"),
        (&encrypted, "encrypted"),
        (&bomb, "limit of 16 MiB"),
        (&crowd, "10000 files"),
        (&(0..5).fold(good.clone(), |inner, _| zip(&[("z", &inner)])), "nested"),
        (b"7z\xbc\xaf\x27\x1c", "unpack it first"),
    ] {
        assert_refused(&Course::with_folder(CANVAS, &[("zabara.zip", bytes), ("obrandt.txt", &classmate)]), reason);
    }
}

#[test]
fn many_small_bombs_share_one_allowance() {
    let bomb = gzip(&[0; 1 << 20]).repeat(17);
    let names: Vec<String> = (0..20).map(|number| format!("{number}.gz")).collect();
    let good = output(1111);
    let bombs: Vec<(&str, &[u8])> = names.iter().map(|name| (&name[..], &bomb[..])).collect();
    let with = |files| Course::with_folder(CANVAS, &[("zabara.zip", &zip(files)), ("obrandt", &output(2222))]);
    let long = [&good[..], &[b'\n'; 1 << 20]].concat();
    let [last, first] = [&long, &good].map(|output| [&bombs[..], &[("out", &output[..])]].concat());
    assert_refused(&with(&last), "limit");
    // The smallest files are read first, so large ones do not hide an output of the usual size.
    assert_eq!(each(&with(&first).json(), "verdict")[0], "identical");
}

#[test]
fn of_an_archive_that_is_over_its_limit_only_the_smallest_files_are_read() {
    // Each would be reported, were it read.
    let bulk = [&output(7777)[..], &[b' '; 15 << 20]].concat();
    let (names, good) = (Vec::from_iter((0..18).map(|number| format!("{number}.txt"))), output(1111));
    let files = Vec::from_iter(names.iter().map(|name| (&name[..], &bulk[..])));
    let declared = zip(&[&files[..], &[("out.txt", &good)]].concat());
    // A gzip declares no size.
    let packed = [gzip(&output(7777)), gzip(&[b' '; 1 << 20]).repeat(15)].concat();
    let files = Vec::from_iter(names.iter().map(|name| (&name[..], &packed[..])));
    let undeclared = zip(&[&files[..], &[("out.txt", &good)]].concat());
    let mut lying = declared.clone();
    let directory = Vec::from_iter((0..lying.len()).filter(|&at| lying[at..].starts_with(b"PK\x01\x02")));
    directory[..18].iter().for_each(|at| lying[at + 24..at + 28].copy_from_slice(&9_u32.to_le_bytes()));
    for (archive, limit) in [(declared, "limit of 256 MiB"), (undeclared, "limit of 256 MiB"), (lying, "declared")] {
        let report = Course::with_folder(CANVAS, &[("zabara.zip", &archive)]).json();
        let remarks = &each(&report, "remarks")[0];
        assert_eq!(each(&report, "verdict")[0], "identical");
        assert!(remarks.contains(limit) && !remarks.contains("also holds output"), "{remarks}");
    }
}

#[cfg(unix)]
#[test]
fn links_and_pipes_are_not_opened() {
    let course = Course::with_folder(CANVAS, &[("obrandt.txt", &output(2222))]);
    let theirs = course.path("in/zabara");
    fs::write(course.path("outside.txt"), output(1111)).unwrap();
    for target in ["outside.txt", ""] {
        std::os::unix::fs::symlink(course.path(target), &theirs).unwrap();
        assert_refused(&course, "link");
        fs::remove_file(&theirs).unwrap();
    }
    assert!(Command::new("mkfifo").arg(&theirs).status().unwrap().success());
    assert_refused(&course, "not a regular file");
}

#[test]
fn a_tgz_may_be_padded_with_zeros() {
    let mut padded = gzip(&tar("out.txt", &output(1111)));
    padded.resize(10_240, 0);
    let halves = [gzip(&output(2222)[..300]), gzip(&output(2222)[300..]), vec![0; 3]].concat();
    let report = Course::with_folder(CANVAS, &[("zabara.tgz", &padded), ("obrandt.gz", &halves)]).json();
    assert_eq!(each(&report, "verdict"), ["identical", "identical", "missing"]);
    assert_eq!(each(&report, "remarks"), ["[]"; 3]);
}

#[test]
fn deflate64_is_read_and_another_method_is_not_called_damage() {
    for (name, verdict, message) in [("deflate64", "reproduced", ""), ("bzip2", "unreadable", "not supported (bzip2)")]
    {
        let course = Course::new("G00001234\n");
        fs::write(course.path("in"), read(&format!("tests/data/archives/{name}.zip"))).unwrap();
        let run = course.command().args(["--through", "8", "--format", "json"]).output().unwrap();
        let report: Value = serde_json::from_slice(&run.stdout).unwrap();
        assert_eq!(each(&report, "verdict"), [verdict], "{report}");
        assert!(each(&report, "message")[0].contains(message) && !report.to_string().contains("damaged"), "{report}");
    }
}

#[test]
fn a_download_may_be_packed_again() {
    let first = zip(&[("abarazoe_501_9001_out.txt", &output(1111))]);
    let second = zip(&[("wchen.zip", &zip(&[("obrandt.txt", &output(3333))]))]);
    let both: &[(&str, &[u8])] = &[("hw/section 1.zip", &first), ("hw/section 2.zip", &second), ("hw/notes.txt", b"")];
    let packed = |bytes: &[u8]| {
        let course = Course::new(CANVAS);
        fs::write(course.path("in"), bytes).unwrap();
        course
    };
    for course in [
        Course::with_zip(CANVAS, both),
        Course::with_folder(CANVAS, both),
        Course::with_zip(CANVAS, &[("submissions.zip", &zip(both))]),
        packed(&gzip(&tar("submissions.zip", &zip(both)))),
    ] {
        assert_eq!(each(&course.json(), "verdict"), ["identical", "missing", "identical"]);
    }
    // One student's archive is not the download, whatever is in it.
    assert_eq!(each(&packed(&second).json(), "verdict"), ["missing", "missing", "identical"]);
}

#[test]
fn names_in_code_page_850_are_matched() {
    let mut packed = zip(&[("S?ren ?vila.txt", &output(1111))]);
    while let Some(at) = packed.windows(11).position(|window| window == b"S?ren ?vila") {
        (packed[at + 1], packed[at + 6]) = (0x9b, 0xb5);
    }
    let course = Course::new("name,id\nSøren Ávila,G00001111\n");
    fs::write(course.path("in"), packed).unwrap();
    assert_eq!(each(&course.json(), "file"), ["Søren Ávila.txt"]);
}

#[test]
fn verify_takes_a_folder_or_an_archive() {
    let files: &[(&str, &[u8])] = &[("hw/queens.c", SOURCE), ("hw/a.out", b"\x7fELF"), ("hw/run.txt", &output(1111))];
    let course = Course::with_folder(CANVAS, files);
    fs::write(course.path("hw.zip"), zip(files)).unwrap();
    fs::write(course.path("hw.tgz"), gzip(&tar("hw/run.txt", files[2].1))).unwrap();
    for path in ["in", "hw.zip", "hw.tgz"] {
        let report = course.verify(path, 1111);
        assert_eq!(report["verdict"], "identical", "{path}");
        assert!(report["notes"].to_string().contains("hw/run.txt"), "{report}");
    }
    assert_eq!(course.verify("in/hw/run.txt", 1111)["notes"].to_string(), "[]");
    let piped = with_stdin(&mut nqueens(&format!("verify - --id 1111 --sizes {SIZES}")), &zip(files));
    assert_eq!(piped.status.code(), Some(0));
    fs::create_dir(course.path("empty")).unwrap();
    assert_eq!(course.verify("empty", 1111)["verdict"], "unreadable");
}
