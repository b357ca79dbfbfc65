//! The online judges, and how each compares output.

use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum Site {
    Baekjoon,
    Luogu,
}

impl Site {
    /// The output in a form that is equal to the answer's if it is right. Baekjoon takes a space for
    /// a line break, and a line break for a space.
    pub fn comparable(self, output: &[u8]) -> Vec<u8> {
        let line_break = match self {
            Site::Baekjoon => b' ',
            Site::Luogu => b'\n',
        };
        self.lines(output).join(&line_break)
    }

    /// The output's lines, without what the judge ignores at the end of each and of the whole.
    pub fn lines(self, output: &[u8]) -> Vec<&[u8]> {
        self.trim_end(output).split(|&byte| byte == b'\n').map(|line| self.trim_end(line)).collect()
    }

    fn trim_end(self, text: &[u8]) -> &[u8] {
        let ignored: &[u8] = match self {
            Site::Baekjoon => b" \t\x0C\r\n",
            Site::Luogu => b" \0\r\n",
        };
        let last_kept = text.iter().rposition(|byte| !ignored.contains(byte));
        &text[..last_kept.map_or(0, |last| last + 1)]
    }
}

impl TryFrom<String> for Site {
    type Error = String;

    fn try_from(name: String) -> Result<Site, String> {
        match name.to_lowercase().as_str() {
            "baekjoon" => Ok(Site::Baekjoon),
            "luogu" => Ok(Site::Luogu),
            _ => Err(format!("unknown site {name:?}, expected \"baekjoon\" or \"luogu\"")),
        }
    }
}
