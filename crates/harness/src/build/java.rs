//! Java. `javac` wants a file named after its public class, and `java` the class that has `main`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use finalist_hunt::{Checks, Death, Limits, Run};

use super::{Made, Site};
use crate::Error;
use crate::confine::toolchain::installation;
use crate::group::StackRequest;
use crate::run::Launch;

/// The virtual machine's own memory, which judges do not count against a program.
const OVERHEAD: u64 = 192 << 20;
/// It does not start with a smaller heap.
const LEAST_HEAP: u64 = 8 << 20;

/// Otherwise Java speaks the system's language, on Chinese Windows in GBK. Its versions differ in
/// which of these they heed.
const IN_ENGLISH: [&str; 4] = [
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

pub fn build(site: &Site<'_>) -> Result<Made, Error> {
    let names = site.source.java_names();
    let copy = site.write(&names.file, as_utf8(&site.source.text).as_bytes())?;
    let neighbours = copy_neighbours(site, &names.main_class)?;
    let sources = env::join_paths([&neighbours, site.home]).unwrap_or(neighbours.into());
    let mut tools = installation(&["javac".into(), "java".into()]);
    let chosen = env::var_os("JAVA_HOME").map(PathBuf::from);
    tools.extend(chosen.iter().flat_map(|home| installation(&[home.join("bin/java").into()])));
    let walls = site.walls(tools)?;
    // Without a class path, it would look for other classes in the folder that we were started in.
    let options = words!["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-proc:none"];
    let places = words!["-cp", site.folder, "-sourcepath", sources, "-d", site.folder, copy];
    let english = IN_ENGLISH.map(|option| format!("-J{option}").into());
    let javac = [words!["javac"], english.into(), options, places].concat();
    let compile =
        |release| site.launch(site.tool([javac.clone(), release].concat(), walls.as_ref()));
    // UVa's version is first. A `javac` that does not know the option names no line of the source.
    let refusal = match compile(words!["--release", "8"]) {
        Err(Error::Build(log)) => compile(Vec::new()).map(|_| log),
        compiled => compiled.map(|_| Vec::new()),
    }?;
    let launch = |options: Vec<OsString>| {
        let java = words![
            "java",
            "-Xss64m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-DONLINE_JUDGE=true"
        ];
        let class = words!["-cp", site.folder, names.main_class];
        let words = [java, IN_ENGLISH.map(OsString::from).into(), options, class].concat();
        Launch { walls: walls.clone(), ..words.into() }
    };
    // The first compiler keeps every loop open to a request for the stack.
    let checked = launch(words!["-XX:TieredStopAtLevel=1", "-XX:+DisplayVMOutputToStderr"]);
    let checked = Launch { stack_request: Some(StackRequest::Quit), ..checked };
    Ok(Made {
        plain: launch(Vec::new()),
        checked: Some((Checks::Full, checked)),
        refusal,
        ..Made::default()
    })
}

/// `javac` refuses a byte order mark, and a comment in another encoding.
fn as_utf8(text: &[u8]) -> String {
    String::from_utf8_lossy(text).replace('\u{feff}', "")
}

/// Copies the sources beside this one to where `javac` looks for its package, and gives the root.
fn copy_neighbours(site: &Site<'_>, main_class: &str) -> Result<PathBuf, Error> {
    let root = site.folder.join("finalist-sources");
    let package = root.join(PathBuf::from_iter(main_class.split('.')));
    let package = package.parent().unwrap_or(&root);
    fs::create_dir_all(package)?;
    for entry in fs::read_dir(site.home).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_class = Path::new(&name).extension().is_some_and(|ending| ending == "java")
            && name != "module-info.java"
            && entry.file_type().is_ok_and(|kind| kind.is_file());
        if let Some(Ok(text)) = is_class.then(|| fs::read(entry.path())) {
            fs::write(package.join(name), as_utf8(&text))?;
        }
    }
    Ok(root)
}

/// Gives the memory limit to the heap, as judges do. Left alone, Java sizes its heap by the
/// machine, and lets garbage fill it.
pub fn run(
    launch: &Launch,
    input: &[u8],
    limits: Limits,
    stop: &dyn Fn() -> bool,
) -> Result<Run, Error> {
    let mut launch = launch.clone();
    launch.words.insert(1, format!("-Xmx{}k", limits.memory.max(LEAST_HEAP) >> 10).into());
    let whole = Limits::new(limits.time, limits.output, limits.memory + OVERHEAD);
    let ran = crate::run::run(&launch, input, whole, stop)?;
    let is_heap_full = String::from_utf8_lossy(&ran.stderr).contains("OutOfMemoryError: Java heap");
    let death = ran.death.map(|death| match death {
        Death::Exit(_) if is_heap_full => Death::Memory(limits.memory),
        Death::Memory(_) => Death::Memory(limits.memory),
        other => other,
    });
    Ok(Run { death, ..ran })
}
