//! What the tests do in either browser.

use serde_json::Value;

use crate::common::{program, text, with_stdin};

/// Scripts can call this, for the elements that are shown.
pub const ALL: &str =
    "var all = selector => [...document.querySelectorAll(selector)].filter(it => it.checkVisibility());";

pub trait Browser {
    /// The value of an expression.
    fn eval(&mut self, script: &str) -> Value;

    fn pdf_in_base64(&mut self) -> Value;

    /// How many such elements are shown.
    fn count(&mut self, selector: &str) -> u64 {
        self.eval(&format!("all({selector:?}).length")).as_u64().unwrap()
    }

    fn click(&mut self, selector: &str) {
        self.eval(&format!("all({selector:?})[0].click()"));
    }

    /// Whether the top of the first such element is in the window, with nothing over it.
    fn has_in_sight(&mut self, selector: &str) -> bool {
        let is_on_top = "(it, box) => it.contains(document.elementFromPoint(box.left + 10, box.top + 8))";
        self.eval(&format!("all({selector:?}).slice(0, 1).some(it => ({is_on_top})(it, it.getBoundingClientRect()))"))
            == true
    }

    /// The text of each page, as it is printed.
    fn print(&mut self) -> Vec<String> {
        let pdf = self.pdf_in_base64();
        let run =
            with_stdin(program("sh", "-c").arg("base64 -d | pdftotext -layout - -"), pdf.as_str().unwrap().as_bytes());
        assert!(run.status.success(), "{}", text(&run.stderr));
        text(&run.stdout)
            .split_terminator('\x0c')
            .map(|page| Vec::from_iter(page.split_whitespace()).join(" "))
            .collect()
    }
}
