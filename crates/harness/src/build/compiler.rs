//! Which C or C++ compiler to call, and how to hand it a source.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use finalist_hunt::{Language, Run, Standard};
use finalist_words::say;

use super::headers::{ALL_HEADERS, Headers};
use super::part::Part;
use super::{Site, named_tool, run_tool};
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

/// One way to build a source.
pub struct Flavour {
    pub options: String,
    /// Our own code, which is linked in. It is both C and C++.
    pub support: String,
    /// That of the result.
    pub name: &'static str,
}

pub struct Compiler<'a> {
    site: &'a Site<'a>,
    words: Vec<OsString>,
    is_named: bool,
    alias: Option<PathBuf>,
    /// What it says of itself, if it does.
    version: Option<Vec<u8>>,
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
            site.write(&format!("{SPARE_HEADERS}/{}", ALL_HEADERS.0), ALL_HEADERS.1.as_bytes())?;
        }
        let is_named = named.is_some();
        let words = named.unwrap_or_else(|| vec![usual(is_c)]);
        let walls = site.walls(toolchain::installation(&words))?;
        let mut compiler = Self { site, words, is_named, alias, version: None, walls };
        let version = run_tool(compiler.with_options("--version"), &|| site.is_stopped());
        compiler.version = version.ok().map(|ran| ran.stdout);
        Ok(compiler)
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

    /// The precompiled headers and the compiled support for a `flavour`, made or not.
    fn parts(&self, flavour: &Flavour) -> [Option<Part>; 2] {
        let Some(version) = &self.version else { return [None, None] };
        let part = |language: &str, text, name| {
            let command = self.with_options(&format!("{} -x {language}", flavour.options));
            Part::new(command, version, text, name)
        };
        // Clang refuses a precompiled header that has been moved.
        let is_gcc = !String::from_utf8_lossy(version).contains("clang");
        let headers = Headers::of(self.site.source).filter(|_| is_gcc);
        let is_one_of_many = self.site.setting.batch.is_some() || self.site.setting.is_helper;
        let headers = if is_one_of_many { headers.and_then(Headers::common_part) } else { headers };
        [
            headers.and_then(|all| part("c++-header", all.text(), "finalist.h.gch")),
            part(self.language(), flavour.support.clone(), "support.o"),
        ]
    }

    /// Makes those parts of a `flavour` that the cache lacks.
    pub fn prepare(&self, flavour: &Flavour) {
        let stop = &|| self.site.is_stopped();
        self.parts(flavour).iter().flatten().for_each(|part| part.make_if_missing(stop));
    }

    /// What builds the source with the parts that the cache has, if it has any, and what builds
    /// it from scratch. A file in the cache may be damaged.
    pub fn commands(&self, flavour: &Flavour) -> Result<(Option<Launch>, Launch), Error> {
        let name = format!("finalist-{}.c", flavour.name);
        let text = self.site.write(&name, flavour.support.as_bytes())?;
        let [headers, object] =
            self.parts(flavour).map(|part| part.filter(|it| it.entry.is_there()));
        let cached = Vec::from_iter(headers.iter().chain(&object).map(|it| it.entry.path.clone()));
        let support = object.map_or(words![text], |object| words!["-x", "none", object.path()]);
        let mut quick = self.command(flavour, support);
        let header = headers.map(|it| it.entry.path.join(Part::SOURCE));
        quick.words.extend(header.into_iter().flat_map(|path| words!["-include", path]));
        quick.walls = quick.walls.map(|walls| walls.reading(cached.clone()));
        Ok(((!cached.is_empty()).then_some(quick), self.command(flavour, words![text])))
    }

    pub fn build(&self, flavour: &Flavour) -> Result<Run, Error> {
        let (quick, from_scratch) = self.commands(flavour)?;
        match quick.map(|command| self.launch(command)) {
            Some(Err(Error::Build(log))) if !blames_a_line(&log, &self.site.source.name) => {
                let built = self.launch(from_scratch)?;
                self.parts(flavour).iter().flatten().for_each(|part| part.entry.discard());
                Ok(built)
            }
            Some(built) => built,
            None => self.launch(from_scratch),
        }
    }

    fn language(&self) -> &'static str {
        if self.site.source.language == Language::C { "c" } else { "c++" }
    }

    fn with_options(&self, options: &str) -> Launch {
        let mut launch = Launch::from(self.words.clone());
        launch.words.extend(options.split_whitespace().map(OsString::from));
        launch.variables.extend(self.search_path().map(|path| ("PATH", path)));
        launch
    }

    fn command(&self, flavour: &Flavour, support: Vec<OsString>) -> Launch {
        let Self { site, alias, .. } = self;
        let Launch { words, variables, .. } = self.with_options(&flavour.options);
        let mut launch = site.tool(words, self.walls.as_ref());
        launch.variables.extend(variables);
        launch.words.extend(words!["-x", self.language(), alias.as_ref().unwrap_or(&site.path)]);
        launch.words.extend(support);
        // It can still reach a folder of any name by working in it.
        launch.folder = alias.is_some().then(|| site.home.into());
        let headers = if alias.is_some() { Path::new(".") } else { site.home };
        launch.words.extend(words!["-iquote", headers, "-o", site.binary(flavour.name), "-lm"]);
        launch.words.extend(words!["-idirafter", site.folder.join(SPARE_HEADERS)]);
        launch.words.extend(WINDOWS_OPTIONS.iter().filter(|_| cfg!(windows)).map(OsString::from));
        launch
    }

    fn launch(&self, command: Launch) -> Result<Run, Error> {
        // The search for a fix needs every error of a copy, and GCC may add hundreds of notes to each.
        let is_a_copy = self.site.setting.standard.get().is_some();
        match self.site.launch(Launch { keeps_whole_log: is_a_copy, ..command }) {
            Ok(ran) => Ok(Run { stderr: self.with_own_name(ran.stderr), ..ran }),
            Err(Error::Build(log)) => Err(Error::Build(self.with_own_name(log))),
            Err(error) if self.is_named => Err(error),
            Err(error) => Err(error.if_missing(|| say!("no-compiler", system = env::consts::OS))),
        }
    }

    /// On Windows, the compiler's later stages need the DLLs that lie beside it.
    fn search_path(&self) -> Option<OsString> {
        let own =
            Path::new(&self.words[0]).parent().filter(|own| cfg!(windows) && own.is_absolute())?;
        let others = env::var_os("PATH").unwrap_or_default();
        env::join_paths([own.into()].into_iter().chain(env::split_paths(&others))).ok()
    }

    fn with_own_name(&self, log: Vec<u8>) -> Vec<u8> {
        let Some(alias) = &self.alias else { return log };
        let (log, name) = (String::from_utf8_lossy(&log), &self.site.source.name);
        log.replace(&*alias.to_string_lossy(), name).replace(ALIAS, name).into()
    }
}

fn blames_a_line(log: &[u8], name: &str) -> bool {
    String::from_utf8_lossy(log)
        .lines()
        .any(|line| line.contains(name) && line.contains(": error: "))
}

#[cfg(unix)]
fn usual(is_c: bool) -> OsString {
    if is_c { "cc" } else { "c++" }.into()
}

#[cfg(windows)]
fn usual(is_c: bool) -> OsString {
    super::mingw::folder().unwrap_or_default().join(if is_c { "gcc.exe" } else { "g++.exe" }).into()
}
