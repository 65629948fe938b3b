//! Confinement. Each guard is tried only on this test's own temporary files, listener and child.
//!
//! Run as root, each test is repeated as an ordinary user.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{Folder, source};
use crate::common::*;

const NOBODY: u32 = 65534;
const SECRET: &str = "G01234567";
const TRIES_BOTH: &str = r#"int child = fork(); if (!child) _exit(0);
    printf("file %d, process %d", fopen("HOME/roster.csv", "r") != 0, child > 0);"#;

/// A user with a home of their own, which holds a roster, a folder for temporary files and a copy of the binary.
struct User {
    id: Option<u32>,
    home: Folder,
}

fn users() -> Vec<User> {
    let user = |id: Option<u32>| {
        let home = Folder::with(&[("roster.csv", SECRET), ("tmp/.keep", ""), ("source/a.c", "")]);
        let binary = (env!("CARGO_BIN_EXE_nqueens"), home.path().join("nqueens"));
        // A copy made by this process could still be open in another test's child when it is run.
        stdout(program("cp", "").arg(binary.0).arg(binary.1));
        for path in ["", "roster.csv", "tmp"] {
            std::os::unix::fs::chown(home.path().join(path), id, id).unwrap();
        }
        User { id, home }
    };
    let is_root = fs::metadata("/proc/self").unwrap().uid() == 0;
    [None].into_iter().chain(is_root.then_some(Some(NOBODY))).map(user).collect()
}

impl User {
    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(self.home.path())
            .env("TMPDIR", self.path("tmp"))
            .env("PATH", "/usr/local/bin:/usr/bin:/bin");
        self.id.map(|id| command.uid(id).gid(id));
        command
    }

    /// In the source, `HOME` stands for the user's folder.
    fn exec(&self, source: &str, flags: &str) -> Command {
        self.home.write("source/a.c", source.replace("HOME", self.home.path().to_str().unwrap()));
        let mut command = self.command(self.path("nqueens"));
        command.args(["exec", "source/a.c"]).args(flags.split_whitespace());
        command
    }

    /// Runs a program that prints each of these C conditions that holds, and expects none.
    #[track_caller]
    fn cannot(&self, attempts: &[&str]) {
        let tries: String = attempts.iter().map(|it| format!("if ({it}) puts({it:?});\n")).collect();
        let output = self.exec(&source(&(tries + "puts(\"ran\");")), "").output().unwrap();
        assert_eq!((text(&output.stdout), output.status.code()), ("ran\n", Some(0)), "{}", text(&output.stderr));
        assert!(self.has_nothing_left());
    }

    fn has_nothing_left(&self) -> bool {
        let folders =
            fs::read_dir("/proc").unwrap().flatten().filter_map(|it| fs::read_link(it.path().join("cwd")).ok());
        fs::read_dir(self.path("tmp")).unwrap().count() == 1
            && !folders.into_iter().any(|it| it.starts_with(self.path("tmp")))
    }
}

#[track_caller]
fn stopped(output: &Output, words: &str) {
    assert!(output.status.code() == Some(2) && text(&output.stderr).contains(words), "{}", text(&output.stderr));
}

#[test]
fn a_program_reads_and_changes_none_of_the_users_files() {
    for user in users() {
        fs::set_permissions(user.path("roster.csv"), Permissions::from_mode(0o640)).unwrap();
        user.cannot(&[
            r#"fopen("HOME/roster.csv", "r")"#,
            r#"fopen("HOME/roster.csv", "a")"#,
            r#"fopen("HOME/source/a.c", "r")"#,
            r#"fopen("HOME/new", "w")"#,
            r#"fopen("../new", "w")"#,
            r#"open("HOME", O_RDONLY) >= 0"#,
            r#"open("..", O_RDONLY) >= 0"#,
            r#"open("HOME/roster.csv", O_RDONLY | O_TRUNC) >= 0"#,
            r#"!truncate("HOME/roster.csv", 0)"#,
            r#"!chmod("HOME/roster.csv", 0777)"#,
            r#"!unlink("HOME/roster.csv")"#,
            r#"!rename("HOME/roster.csv", "mine")"#,
            r#"!link("HOME/roster.csv", "mine")"#,
            r#"!symlink("HOME/roster.csv", "mine")"#,
            r#"!mkdir("HOME/new", 0777)"#,
            r#"open(".", 020000000 | O_DIRECTORY | O_RDWR, 0600) >= 0"#,
            r#"fopen("mine", "w") && !unlink("mine")"#,
            r#"!utimes("HOME/roster.csv", 0)"#,
        ]);
        assert_eq!(fs::read_to_string(user.path("roster.csv")).unwrap(), SECRET);
        assert_eq!(fs::metadata(user.path("roster.csv")).unwrap().mode() & 0o777, 0o640);
    }
}

#[test]
fn a_program_gets_no_environment_and_no_open_file() {
    for user in users() {
        let program = "extern char **environ; char text[9] = {0};
            printf(\"%d %d\", environ[0] != 0, read(7, text, 1) == 1 && text[0] == 'G');
            printf(\" %d\", fopen(\"/proc/self/environ\", \"r\") != 0);";
        user.exec(&source(program), "");
        let mut shell = user.command("sh");
        shell.args(["-c", "./nqueens exec source/a.c 7<roster.csv"]).env("TOKEN", SECRET);
        assert_eq!(text(&stdout(&mut shell)), "0 0 0");
    }
}

#[test]
fn the_compiler_reads_none_of_the_users_files() {
    let sources = [
        "#include \"HOME/roster.csv\"\nint main() {}",
        "#include \"../../../roster.csv\"\nint main() {}",
        "#line 1 \"HOME/roster.csv\"\nint main() { return unknown; }",
        "asm(\".data\\nroster: .incbin \\\"HOME/roster.csv\\\"\\n.byte 0\\n.text\"); extern char roster[]; int main() { puts(roster); }",
    ];
    for (user, source) in users().iter().flat_map(|user| sources.map(|source| (user, source))) {
        let output = user.exec(source, "").output().unwrap();
        stopped(&output, "does not compile");
        assert!(!format!("{output:?}").contains(SECRET) && user.has_nothing_left(), "{output:?}");
    }
}

#[test]
fn a_program_reaches_no_listener() {
    for user in users() {
        let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        let local = UnixListener::bind(user.path("socket")).unwrap();
        fs::set_permissions(user.path("socket"), Permissions::from_mode(0o777)).unwrap();
        let to = |kind: &str, port: u16| {
            let address = format!("&(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}");
            format!("!connect(socket(AF_INET, {kind}, 0), (void *){address}, 16)")
        };
        user.cannot(&[
            &to("SOCK_STREAM", tcp.local_addr().unwrap().port()),
            &to("SOCK_DGRAM", udp.local_addr().unwrap().port()),
            r#"!connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&(struct sockaddr_un){AF_UNIX, "HOME/socket"}, 110)"#,
        ]);
        tcp.set_nonblocking(true).and(local.set_nonblocking(true)).unwrap();
        assert!(tcp.accept().is_err() && local.accept().is_err());
    }
}

#[test]
fn a_program_starts_no_process_and_reaches_no_other() {
    for user in users() {
        let mut child = user.command("sleep").arg("60").spawn().unwrap();
        let id = child.id();
        user.cannot(&[
            "fork() >= 0",
            r#"!system("true")"#,
            r#"!execl("/bin/true", "true", (char *)0)"#,
            &format!("!kill({id}, SIGTERM)"),
            &format!("!ptrace(PTRACE_SEIZE, {id}, 0, 0)"),
            &format!("!setpriority(PRIO_PROCESS, {id}, 5)"),
            &format!("!fcntl(0, F_SETOWN, {id})"),
            &format!("fopen(\"/proc/{id}/cmdline\", \"r\")"),
            "!setrlimit(RLIMIT_CPU, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY})",
        ]);
        assert!(child.try_wait().unwrap().is_none());
        child.kill().and_then(|()| child.wait()).unwrap();
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn time_memory_and_output_have_limits() {
    let cases = [
        (r#"printf("so far"); for (;;);"#, "time limit of 1 s"),
        ("signal(SIGXCPU, SIG_IGN); close(1); close(2); for (;;);", "time limit of 1 s"),
        ("for (;;) *(volatile char *)malloc(64 << 20) = 1;", "out of memory: the limit is 1 GiB"),
        (r#"for (;;) printf("%9999d", 1);"#, "output limit of 16 MiB"),
        (r#"FILE *file = fopen("a", "w"); for (;;) fprintf(file, "%9999d", 1);"#, "output limit"),
        (
            r#"for (int i = 0; i < 999; i++) { char name[9]; sprintf(name, "%d", i); close(creat(name, 0600)); } pause();"#,
            "64 files",
        ),
        (
            "char junk[999]; memset(junk, 9, 999); for (int i = 3; i < 99; i++) write(i, junk, 999); pause();",
            "wrote over",
        ),
    ];
    for (user, (program, words)) in users().iter().flat_map(|user| cases.map(|case| (user, case))) {
        let output = user.exec(&source(program), "--time-limit 1").output().unwrap();
        assert!(
            output.stdout.len() <= 16 << 20 && text(&output.stdout).starts_with("so far") == program.contains("so far")
        );
        assert!(output.status.code() == Some(2) && text(&output.stderr).contains(words), "{program}");
        assert!(user.has_nothing_left());
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_program_that_sleeps_is_stopped() {
    let users = users();
    let start =
        |user: &User| user.exec(&source("sleep(999);"), "--time-limit 1").stderr(Stdio::piped()).spawn().unwrap();
    for child in users.iter().map(start).collect::<Vec<Child>>() {
        stopped(&child.wait_with_output().unwrap(), "7 s on the clock");
    }
}

#[test]
fn a_compiler_that_runs_away_is_stopped() {
    let user = users().pop().unwrap();
    stopped(&user.exec("char large[200000000] = {1}; int main() {}", "").output().unwrap(), "does not compile");
    assert!(user.has_nothing_left());
}

#[test]
fn nothing_is_left_after_ctrl_c_or_a_kill() {
    for (user, signal) in users().iter().flat_map(|user| ["INT", "TERM", "KILL"].map(|signal| (user, signal))) {
        let program = source(r#"signal(SIGINT, SIG_IGN); fopen("file", "w"); puts("running"); for (;;);"#);
        let mut child = user.exec(&program, "").stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut String::new()).unwrap();
        assert!(!user.has_nothing_left());
        stdout(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]));
        let (status, began) = (child.wait().unwrap(), Instant::now());
        assert!(signal != "INT" || status.code() == Some(130) && fs::read_dir(user.path("tmp")).unwrap().count() == 1);
        while !user.has_nothing_left() {
            assert!(began.elapsed() < Duration::from_secs(10), "{signal}");
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

/// A container that forbids a system call stands for a system that lacks it.
#[test]
fn a_system_that_lacks_a_layer_is_refused_or_keeps_the_other() {
    let (landlock, seccomp) = (libc::SYS_landlock_create_ruleset, libc::SYS_seccomp);
    for (calls, allowed, still_on) in [
        (vec![landlock], "file 1, process 0", "Still on: seccomp and"),
        (vec![libc::SYS_landlock_restrict_self], "file 1, process 0", "Still on: seccomp and"),
        (vec![seccomp], "file 0, process 1", "Still on: Landlock and"),
        (vec![landlock, seccomp], "file 1, process 1", "Still on: only the limits"),
    ] {
        let without = move || {
            let rules = BTreeMap::from_iter(calls.iter().map(|&call| (call, Vec::new())));
            let (lacking, processor) = (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH);
            let filter = SeccompFilter::new(rules, SeccompAction::Allow, lacking, processor.try_into().unwrap());
            seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();

            let user = users().pop().unwrap();
            let refusal = user.exec(&source(TRIES_BOTH), "").output().unwrap();
            stopped(&refusal, "--unconfined");
            assert!(refusal.stdout.is_empty());
            assert_eq!(text(&refusal.stderr).contains("RHEL only with 9.6"), calls != [seccomp]);
            let run = user.exec(&source(TRIES_BOTH), "--unconfined").output().unwrap();
            assert!(text(&run.stdout) == allowed && text(&run.stderr).contains(still_on), "{run:?}");
        };
        // The filter holds for that thread and its children alone.
        std::thread::spawn(without).join().unwrap();
    }
}

#[test]
fn a_kernel_that_claims_a_scope_which_it_rejects_still_confines() {
    let library = compile("tests/c/rhel9.c", "rhel9.so", &["-shared", "-fPIC", "-ldl"]);
    let user = users().swap_remove(0);
    let run = user.exec(&source(TRIES_BOTH), "").env("LD_PRELOAD", library).output().unwrap();
    assert_eq!(text(&run.stdout), "file 0, process 0", "{run:?}");
    assert!(text(&run.stderr).contains("claimed 6"), "{run:?}");
}
