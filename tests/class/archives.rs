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
