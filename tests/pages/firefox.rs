//! Headless Firefox, driven over Marionette.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::browser::{ALL, Browser};
use crate::common::program;

pub struct Firefox {
    child: Child,
    connection: BufReader<TcpStream>,
    _profile: TempDir,
}

impl Firefox {
    /// Starts `$FIREFOX`, or `firefox-esr`, and loads the page.
    pub fn open(page: &Path) -> Self {
        let profile = TempDir::new().unwrap();
        // It then takes any free port, and writes that to a file.
        fs::write(profile.path().join("user.js"), r#"user_pref("marionette.port", 0);"#).unwrap();
        let binary = std::env::var_os("FIREFOX").unwrap_or("firefox-esr".into());
        let mut command = program(binary, "--headless --no-remote --marionette --profile");
        command.arg(profile.path()).env("HOME", profile.path()).env_remove("XDG_CACHE_HOME");
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("Firefox is installed");
        let connect = |_| {
            thread::sleep(Duration::from_millis(100));
            let port = fs::read_to_string(profile.path().join("MarionetteActivePort")).ok()?;
            TcpStream::connect(("127.0.0.1", port.trim().parse().ok()?)).ok()
        };
        let connection = BufReader::new((0..1200).find_map(connect).expect("Firefox starts"));

        let mut firefox = Self { child, connection, _profile: profile };
        let _greeting = firefox.receive();
        firefox.call("WebDriver:NewSession", json!({}));
        firefox.call("WebDriver:Navigate", json!({"url": format!("file://{}", page.display())}));
        firefox
    }

    fn send(&mut self, command: &str, parameters: Value) -> std::io::Result<()> {
        let message = json!([0, 1, command, parameters]).to_string();
        write!(self.connection.get_mut(), "{}:{message}", message.len())
    }

    fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.connection.read_until(b':', &mut length).unwrap();
        let mut message =
            vec![0; crate::common::text(&length).trim_end_matches(':').parse().expect("Firefox is running")];
        self.connection.read_exact(&mut message).unwrap();
        serde_json::from_slice(&message).unwrap()
    }

    fn call(&mut self, command: &str, parameters: Value) -> Value {
        self.send(command, parameters).unwrap();
        let mut reply = self.receive();
        assert!(reply[2].is_null(), "{command}: {reply}");
        reply[3]["value"].take()
    }
}

impl Browser for Firefox {
    fn eval(&mut self, script: &str) -> Value {
        self.call("WebDriver:ExecuteScript", json!({"script": format!("{ALL} return {script}"), "args": []}))
    }

    fn pdf_in_base64(&mut self) -> Value {
        self.call("WebDriver:Print", json!({}))
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        if self.send("Marionette:Quit", json!({})).is_err() {
            self.child.kill().ok();
        }
        self.child.wait().ok();
    }
}
