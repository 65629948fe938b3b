//! Headless Chromium, driven over its debugging pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::browser::{ALL, Browser};
use crate::common::program;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --remote-debugging-pipe";

pub struct Chromium {
    child: Child,
    replies: BufReader<ChildStdout>,
    session: Option<String>,
    /// The address of everything that the page has asked for.
    pub requests: Vec<String>,
    _profile: TempDir,
}

impl Chromium {
    /// Starts `$CHROMIUM`, or `chromium`, and loads the page.
    pub fn open(page: &Path) -> Self {
        let profile = TempDir::new().unwrap();
        // It will not start as root with its sandbox on. The folder's owner is this process's.
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        // The pipe is descriptors 3 and 4.
        let mut command = program("sh", "-c");
        command.args([r#"exec "${CHROMIUM:-chromium}" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"]);
        command.args(FLAGS.split_whitespace()).args(is_root.then_some("--no-sandbox"));
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());

        let mut browser = Self { child, replies, session: None, requests: Vec::new(), _profile: profile };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let attached = browser.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}));
        browser.session = attached["sessionId"].as_str().map(str::to_owned);
        browser.call("Network.enable", json!({}));
        browser.call("Page.navigate", json!({"url": format!("file://{}", page.display())}));
        browser
            .eval("new Promise(done => document.readyState == 'complete' ? done() : addEventListener('load', done))");
        browser
    }

    /// One command of the DevTools protocol.
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let mut command = json!({"id": 1, "method": method, "params": params});
        self.session.iter().for_each(|session| command["sessionId"] = json!(session));
        self.child.stdin.as_mut().unwrap().write_all(format!("{command}\0").as_bytes()).expect("Chromium is running");
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "Chromium is not installed, or it has stopped");
            let mut message: Value = serde_json::from_slice(&bytes).unwrap();
            if message["method"] == "Network.requestWillBeSent" {
                self.requests.push(message["params"]["request"]["url"].to_string());
            } else if message["id"] == 1 {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
        }
    }

    pub fn resize(&mut self, (width, height): (u32, u32)) {
        let screen = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600});
        self.call("Emulation.setDeviceMetricsOverride", screen);
    }
}

impl Browser for Chromium {
    fn eval(&mut self, script: &str) -> Value {
        let params = json!({"expression": format!("{ALL} {script}"), "returnByValue": true, "awaitPromise": true});
        let mut reply = self.call("Runtime.evaluate", params);
        assert!(reply["exceptionDetails"].is_null(), "{script}: {reply}");
        reply["result"]["value"].take()
    }

    fn pdf_in_base64(&mut self) -> Value {
        self.call("Page.printToPDF", json!({}))["data"].take()
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // It ends, with all its processes, once the pipe is closed.
        drop(self.child.stdin.take());
        self.child.wait().ok();
    }
}
