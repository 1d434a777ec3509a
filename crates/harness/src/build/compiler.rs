//! Which C or C++ compiler to call, and how to hand it a source.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use finalist_hunt::{Language, Run, Standard};
use finalist_words::say;

use super::{Site, named_tool};
use crate::Error;
use crate::confine::{Walls, toolchain};
use crate::run::Launch;

/// GCC on Windows loses the characters of a path that the system's code page lacks, and prints the
/// others in that code page. So it gets such a source as a copy with this name.
pub const ALIAS: &str = "finalist-source";

/// No DLL of the compiler's is needed then, and the stack is as large as on a judge's Linux.
const WINDOWS_OPTIONS: [&str; 2] = ["-static", "-Wl,--stack=8388608"];

/// The folder, in that of the build, of headers that a compiler may lack.
const SPARE_HEADERS: &str = "finalist-headers";

pub struct Compiler<'a> {
    site: &'a Site<'a>,
    words: Vec<OsString>,
    is_named: bool,
    alias: Option<PathBuf>,
    /// Those of the program that it builds.
    pub walls: Option<Walls>,
}

impl<'a> Compiler<'a> {
    pub fn new(site: &'a Site<'a>) -> Result<Self, Error> {
        let is_c = site.source.language == Language::C;
        let named = named_tool(if is_c { "CC" } else { "CXX" });
        let needs_alias =
            cfg!(windows) && !site.home.join(&site.source.name).as_os_str().is_ascii();
        let alias = needs_alias.then(|| site.write(ALIAS, &site.source.text)).transpose()?;
        if !is_c {
            fs::create_dir_all(site.folder.join(SPARE_HEADERS).join("bits"))?;
            let header = include_bytes!("../../support/stdc++.h");
            site.write(&format!("{SPARE_HEADERS}/bits/stdc++.h"), header)?;
        }
        let is_named = named.is_some();
        let words = named.unwrap_or_else(|| vec![usual(is_c)]);
        let walls = site.walls(toolchain::installation(&words))?;
        Ok(Self { site, words, is_named, alias, walls })
    }

    /// Those to try in turn. There is only `None` if the user's own options choose one.
    pub fn standards(&self) -> Vec<Option<&'static Standard>> {
        let chooses =
            |word: &OsString| word.to_string_lossy().starts_with("-std=") || word == "-ansi";
        match self.words.iter().any(chooses) {
            true => vec![None],
            false => self.site.source.language.standards().iter().map(Some).collect(),
        }
    }

    /// The one that came with it, if we know where that is.
    pub fn addr2line(&self) -> PathBuf {
        let own = Path::new(&self.words[0]).with_file_name("addr2line.exe");
        if own.is_absolute() && own.is_file() { own } else { "addr2line".into() }
    }

    /// What builds the source, and the `support` file with it, into `binary`.
    pub fn command(&self, options: &str, support: Option<&Path>, binary: &Path) -> Launch {
        let Self { site, alias, .. } = self;
        let precompiled = site.setting.batch.as_ref().and_then(|batch| batch.headers.as_ref());
        let precompiled = precompiled.map(|folder| folder.path().to_owned());
        let walls = self.walls.as_ref().map(|walls| walls.reading(precompiled.clone()));
        let mut launch = site.tool(self.words.clone(), walls.as_ref());
        launch.words.extend(options.split_whitespace().map(OsString::from));
        launch.words.push(alias.as_ref().unwrap_or(&site.path).into());
        launch.words.extend(support.map(OsString::from));
        // It can still reach a folder of any name by working in it.
        launch.folder = alias.is_some().then(|| site.home.into());
        let headers = if alias.is_some() { Path::new(".") } else { site.home };
        launch.words.extend(words!["-iquote", headers, "-o", binary, "-lm"]);
        launch.words.extend(precompiled.into_iter().flat_map(|folder| words!["-I", folder]));
        launch.words.extend(words!["-idirafter", site.folder.join(SPARE_HEADERS)]);
        if cfg!(windows) {
            launch.words.extend(WINDOWS_OPTIONS.map(OsString::from));
            launch.variables.extend(self.search_path().map(|path| ("PATH", path)));
        }
        launch
    }

    /// Builds the source alone into `binary`.
    pub fn run(&self, options: &str, binary: &Path) -> Result<Run, Error> {
        match self.site.launch(self.command(options, None, binary)) {
            Ok(ran) => Ok(Run { stderr: self.with_own_name(ran.stderr), ..ran }),
            Err(Error::Build(log)) => Err(Error::Build(self.with_own_name(log))),
            Err(error) if self.is_named => Err(error),
            Err(error) => Err(error.if_missing(|| say!("no-compiler", system = env::consts::OS))),
        }
    }

    /// The compiler's later stages need the DLLs that lie beside it.
    fn search_path(&self) -> Option<OsString> {
        let own = Path::new(&self.words[0]).parent().filter(|folder| folder.is_absolute())?;
        let others = env::var_os("PATH").unwrap_or_default();
        env::join_paths([own.into()].into_iter().chain(env::split_paths(&others))).ok()
    }

    fn with_own_name(&self, log: Vec<u8>) -> Vec<u8> {
        let Some(alias) = &self.alias else { return log };
        let (log, name) = (String::from_utf8_lossy(&log), &self.site.source.name);
        log.replace(&*alias.to_string_lossy(), name).replace(ALIAS, name).into()
    }
}

#[cfg(unix)]
fn usual(is_c: bool) -> OsString {
    if is_c { "cc" } else { "c++" }.into()
}

#[cfg(windows)]
fn usual(is_c: bool) -> OsString {
    super::mingw::folder().unwrap_or_default().join(if is_c { "gcc.exe" } else { "g++.exe" }).into()
}
